import { z } from "zod";
import { count, line, name, nothing, seat, time, word } from "../fields.ts";
import { nextPage } from "../lobby.ts";
import type { Operation } from "../operation.ts";
import { listing } from "../protocol.ts";
import { seekCriteria } from "./pairing.ts";
import { rating } from "./ratings.ts";

const password = z.string().min(8, "must be at least 8 characters").max(128, "must be at most 128 characters");
const named = z.object({ name: z.string() });
/** What a passkey's browser API takes or gives, passed on as it is. */
const webAuthn = z.looseObject({});

const ownMatch = listing.omit({ due: true }).extend({ seat, due: z.boolean(), deadline: time.nullable() });

export const me = z
  .object({
    name: z.string().nullable().describe("Null for a guest"),
    admin: z.boolean(),
    matches: z.array(ownMatch).describe("Those that wait for you, the other unfinished ones, and the latest finished"),
    hosting: z.array(listing).describe("Matches that you set up, and have no seat in"),
    seeks: z.array(seekCriteria.extend({ id: z.string().describe("Names the seek to you, and to nobody else") })),
    challenges: z.array(z.object({ match: z.string(), game: z.string(), seat, from: z.string() })),
    blocks: z.array(z.string()),
  })
  .meta({ id: "Me" });
export type Me = z.output<typeof me>;

const signedIn = { method: "post", open: true, session: true, gives: me } as const;

/** For making a key to the account, and for erasing it. */
const PROVEN = { who: "player", session: true, proof: true } as const;

export const PLAYERS = {
  site: {
    method: "get",
    path: "/site",
    summary: "What a page needs first: the site, and who is visiting",
    who: "anyone",
    open: true,
    takes: nothing,
    gives: z.object({
      name: z.string(),
      access: z.enum(["open", "members"]),
      announcement: z.string(),
      email: z.boolean().describe("Whether notices can go by email"),
      you: me.nullable(),
    }),
  },
  guest: {
    method: "post",
    path: "/guest",
    summary: "Set a guest's cookie, which keeps the seats that are then taken",
    who: "anyone",
    open: true,
    session: true,
    takes: z.object({ invitation: word.optional().describe("Needed on a site for members. It is not used up") }),
    gives: me,
  },
  register: {
    ...signedIn,
    path: "/players",
    summary:
      "Become a player, and keep a guest's matches. Without a password, add a passkey next. A player who sends the admin's invitation becomes the admin",
    who: "anyone",
    takes: z.object({ name, password: password.optional(), invitation: word.optional() }),
    status: 201,
  },
  signIn: {
    ...signedIn,
    path: "/sign-in",
    summary: "Sign in with a name and a password. Signing in again as yourself proves the session afresh",
    who: "anyone",
    takes: z.object({ name, password: z.string().max(128) }),
  },
  signInByLink: {
    ...signedIn,
    path: "/sign-in/link",
    summary: "Sign in with the code of a link, once",
    who: "anyone",
    takes: z.object({ code: word }),
  },
  passkeyChallenge: {
    ...signedIn,
    path: "/sign-in/passkey/options",
    summary: "Begin to sign in with a passkey",
    who: "anyone",
    takes: nothing,
    gives: webAuthn,
  },
  signInByPasskey: {
    ...signedIn,
    path: "/sign-in/passkey",
    summary: "Sign in with a passkey",
    who: "anyone",
    takes: z.object({ response: webAuthn }),
  },
  signOut: {
    ...signedIn,
    path: "/sign-out",
    summary: "End this session",
    who: "anyone",
    takes: nothing,
    gives: nothing,
  },
  me: {
    method: "get",
    path: "/me",
    summary: "The player, and their matches",
    who: "player",
    takes: nothing,
    gives: me,
  },
  claimSeats: {
    method: "post",
    path: "/me/seats",
    summary: "Make seats that were taken with tokens the caller's. A token that holds no seat is passed over",
    who: "guest",
    takes: z.object({ seats: z.array(z.object({ match: word, token: word })).max(50) }),
    gives: me,
  },
  rename: {
    method: "put",
    path: "/me/name",
    summary: "Change your name",
    who: "player",
    session: true,
    takes: z.object({ name }),
    gives: me,
  },
  setPassword: {
    method: "put",
    path: "/me/password",
    summary:
      "Set or change your password, which ends your other sessions. `current` is needed, unless a passkey or a link from the host has just been used",
    who: "player",
    session: true,
    takes: z.object({ password, current: z.string().max(128).optional() }),
    gives: nothing,
  },
  passkeyOptions: {
    method: "post",
    path: "/me/passkeys/options",
    summary: "Begin to add a passkey",
    ...PROVEN,
    takes: nothing,
    gives: webAuthn,
  },
  addPasskey: {
    method: "post",
    path: "/me/passkeys",
    summary: "Add a passkey",
    ...PROVEN,
    takes: z.object({ response: webAuthn }),
    gives: nothing,
  },
  signInLink: {
    method: "post",
    path: "/me/links",
    summary: "A link that signs another device in, once, within ten minutes",
    ...PROVEN,
    takes: nothing,
    gives: z.object({ link: z.string() }),
  },
  keys: {
    method: "get",
    path: "/me/keys",
    summary: "Your sessions, passkeys, tokens and unused sign-in links",
    who: "player",
    takes: nothing,
    gives: z.object({
      password: z.boolean(),
      mayResetPassword: z.boolean().describe("Whether this session can set a password without the current one"),
      keys: z.array(
        z.object({
          id: z.string(),
          kind: z.enum(["session", "passkey", "token", "link"]),
          label: z.string().describe("A session's user agent, or a token's label"),
          createdAt: time,
          current: z.boolean(),
        }),
      ),
    }),
  },
  makeToken: {
    method: "post",
    path: "/me/tokens",
    summary: "Make a personal token for a program. It is shown only now",
    ...PROVEN,
    takes: z.object({ label: line(60) }),
    gives: z.object({ id: z.string(), token: z.string() }),
    status: 201,
  },
  revoke: {
    method: "delete",
    path: "/me/keys/:id",
    summary: "End a session, or remove a passkey, a token or a link",
    who: "player",
    session: true,
    takes: z.object({ id: word }),
    gives: nothing,
  },
  ownData: {
    method: "get",
    path: "/me/data",
    summary: "All that is stored about you",
    who: "player",
    takes: nothing,
    gives: z.looseObject({}),
  },
  erase: {
    method: "post",
    path: "/me/erase",
    summary: "Erase yourself. `name` must be your own",
    ...PROVEN,
    takes: named,
    gives: nothing,
  },
  profile: {
    method: "get",
    path: "/players/:name",
    summary: "A player's ratings, results and matches, newest first",
    who: "anyone",
    takes: z.object({ name, next: nextPage.optional() }),
    gives: z.object({
      name: z.string(),
      ratings: z.record(z.string(), rating.extend({ sides: z.record(z.string(), rating).optional() })),
      graphs: z
        .record(z.string(), z.array(z.object({ at: time, rating: z.number() })))
        .describe("By game, or game/side"),
      results: z.record(z.string(), z.object({ played: count, won: count, streak: count, bestStreak: count })),
      headToHead: z.array(named.extend({ played: count, ahead: count, behind: count })),
      matches: z.array(listing.extend({ seat })),
      next: z.string().nullable(),
    }),
  },
} satisfies Record<string, Operation>;
