/** Every page, by its path below the site's root. The server answers these with the page's HTML, and the client's router shows them. */
export const PAGES = {
  home: "",
  match: "m/:id",
  watch: "watch",
  setup: "g/:id",
  seek: "g/:id/opponents",
  gamePage: "g/:id/:name",
  deals: "daily",
  deal: "daily/:game",
  puzzles: "puzzles",
  puzzle: "puzzles/:id",
  signIn: "sign-in",
  account: "account",
  admin: "admin",
  profile: "p/:name",
  leaderboard: "ratings/:game",
  tournaments: "tournaments",
  tournament: "t/:id",
  mail: "mail/:code/:act",
  credits: "credits",
} as const;

/** It may be shown in another site's frame, so it has headers of its own, and no router. */
export const EMBED = "embed/";
