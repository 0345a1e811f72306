const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** docs/reliability.md explains each of these. */
export const LIMITS = {
  bodyBytes: 16 * 1024,
  nesting: 8,
  actionWords: 24,
  pathsPerDetails: 4,
  wordLength: 200,
  nameGraphemes: 40,
  chatGraphemes: 500,
  chatMinimum: 100,
  placeLength: 40,
  marksPerChannel: 32,
  /** Only the marks of so many spectators are kept: players before guests, and then the latest. */
  commentatorsPerMatch: 20,
  noteLength: 4000,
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
  /** How long the bots wait for a seat that is choosing, in each turn. */
  choosingMs: 20_000,
  /** The least time that a standing order waits, so that its player can see what it answers. */
  orderPauseMs: 1500,
  /** Pages of events, replays and records that one address has under way or unread. More wait for their turn. */
  archiveReadsPerAddress: 3,
  /** An address's further requests in one second are served in the server's spare time. */
  promptRequests: 100,
  /** So much of a body counts as one more of them. */
  bytesPerPromptRequest: 2000,
  /** So do this many offers that are named in an answer. */
  namesPerPromptRequest: 25,
  /** A connection on which nothing moves for this long is closed. */
  stalledMs: 30_000,
  unstartedMs: 7 * DAY,
  /** After an outage, clocks stand still this much longer, so that pages can reconnect. */
  reconnectMs: 5000,
  /** From the end of a pause until the clocks run again. */
  countdownMs: 10_000,
  /** The longest pause in a tournament, whose round waits for it. */
  tournamentPauseMs: 15 * MINUTE,
  /** All that one seat can be given by its rivals in a match, so that none lasts for ever. */
  giftMs: { live: 120 * MINUTE, byDays: 30 * DAY },
  /** A try at a puzzle is deleted so long after it began. */
  puzzleTryMs: DAY,
  /** A daily deal stays sealed so long after its day, and a try that ends by then still gets a place. */
  dailyGraceMs: 60 * MINUTE,
  /** How far back a daily deal can be played. */
  dailyDays: 365,
  /** In any 365 days. */
  holidayDays: 30,
  /** How long a challenge with a live clock stays open. Any other lasts as long as an unstarted match. */
  liveChallengeMs: 10 * MINUTE,
  setupsPerPerson: 50,
  /** "Is it fair?": the matches of one check, the actions after which one is stopped, and the checks waiting and kept. */
  balance: { matches: 100, actions: 3000, waiting: 20, waitingPerSource: 3, kept: 2000 },
  /** From one player, or from the guests of one address. */
  seeksPerSource: 50,
  openReportsPerSource: 20,
  unfinishedTournamentsPerOrganiser: 10,
} as const;

/** So many `points` in so many `seconds`. `RATE_LIMIT=off` lifts these, and `socketsPerAddress`. */
export const RATES = {
  requestsPerAddress: { points: 6000, seconds: 10 },
  changesPerSeat: { points: 1000, seconds: 10 },
  chatsPerSender: { points: 20, seconds: 10 },
  /** In characters. A message counts as `chatMinimum` at least. */
  chatPerAddress: { points: 100_000, seconds: 60 },
  marksPerSender: { points: 40, seconds: 10 },
  notesPerSeat: { points: 20, seconds: 10 },
  hintsPerSeat: { points: 30, seconds: 30 },
  accountsPerAddress: { points: 200, seconds: 600 },
  mailsPerPlayer: { points: 5, seconds: 3600 },
  mailsPerAddress: { points: 20, seconds: 3600 },
} as const;

/** These count a signed-in player by player, and anyone else by address. */
export const CALLER_RATES = {
  /** Whatever writes to the store outside a match, and has no lower limit. */
  acts: { points: 600, seconds: 60 },
  matches: { points: 120, seconds: 600 },
  hints: { points: 300, seconds: 30 },
  reviews: { points: 60, seconds: 600 },
  /** Only a set of options that nobody has asked about counts. */
  balances: { points: 10, seconds: 600 },
  replays: { points: 120, seconds: 30 },
  /** Work for a thread: a missed win, a puzzle that was not shipped, or a page of a daily deal's lines. */
  searches: { points: 120, seconds: 600 },
  puzzles: { points: 300, seconds: 600 },
  reports: { points: 10, seconds: 3600 },
  testNotices: { points: 10, seconds: 3600 },
} as const;

/** All the players behind one address together get so many times one caller's limit. */
export const PLAYERS_SHARE = 10;
