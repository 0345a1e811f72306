const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** docs/reliability.md explains each of these. */
export const LIMITS = {
  bodyBytes: 16 * 1024,
  nesting: 8,
  actionWords: 24,
  wordLength: 200,
  nameGraphemes: 40,
  chatGraphemes: 500,
  eventsPerPage: 500,
  matchesPerPage: 50,
  spectatorsPerMatch: 2000,
  socketsPerSeat: 16,
  socketsPerAddress: 256,
  actionsPerSeat: 20_000,
  chatsPerSender: 5000,
  heldGalleryChats: 200,
  unsentBytes: 1024 * 1024,
  /** A page pings after this many seconds without news, and takes its socket for dead after twice as many. */
  quietSeconds: 3,
  longPollMs: 25_000,
  /** How long a due player may be out of touch before the others can replace them. */
  awayMs: 2 * MINUTE,
  unstartedMs: 7 * DAY,
} as const;

/** So many `points` in so many `seconds`. `RATE_LIMIT=off` lifts these, and `socketsPerAddress`. */
export const RATES = {
  requestsPerAddress: { points: 6000, seconds: 10 },
  matchesPerAddress: { points: 120, seconds: 600 },
  changesPerSeat: { points: 1000, seconds: 10 },
  chatsPerSender: { points: 20, seconds: 10 },
  studiesPerAddress: { points: 30, seconds: 30 },
} as const;
