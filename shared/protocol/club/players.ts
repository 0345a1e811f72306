import { z } from "zod";
import { line, name, nothing, time, word } from "../fields.ts";
import type { Operation } from "../operation.ts";
import { me } from "./home.ts";

const password = z.string().min(8, "must be at least 8 characters").max(128, "must be at most 128 characters");
/** What a passkey's browser API takes or gives, passed on as it is. */
const webAuthn = z.looseObject({});

const signedIn = { method: "post", spends: "acts", open: true, session: true, gives: me } as const;

/** For making a key to the account, and for erasing it. */
const PROVEN = { who: "player", session: true, proof: true } as const;

export const PLAYERS = {
  guest: {
    method: "post",
    path: "/guest",
    spends: "acts",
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
  claimSeats: {
    method: "post",
    path: "/me/seats",
    spends: "acts",
    summary: "Make seats that were taken with tokens the caller's. A token that holds no seat is passed over",
    who: "guest",
    takes: z.object({ seats: z.array(z.object({ match: word, token: word })).max(50) }),
    gives: me,
  },
  rename: {
    method: "put",
    path: "/me/name",
    spends: "acts",
    summary: "Change your name",
    who: "player",
    session: true,
    takes: z.object({ name }),
    gives: me,
  },
  setPassword: {
    method: "put",
    path: "/me/password",
    spends: "acts",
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
    spends: "acts",
    summary: "Begin to add a passkey",
    ...PROVEN,
    takes: nothing,
    gives: webAuthn,
  },
  addPasskey: {
    method: "post",
    path: "/me/passkeys",
    spends: "acts",
    summary: "Add a passkey",
    ...PROVEN,
    takes: z.object({ response: webAuthn }),
    gives: nothing,
  },
  signInLink: {
    method: "post",
    path: "/me/links",
    spends: "acts",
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
    spends: "acts",
    summary: "Make a personal token for a program. It is shown only now",
    ...PROVEN,
    takes: z.object({ label: line(60) }),
    gives: z.object({ id: z.string(), token: z.string() }),
    status: 201,
  },
  revoke: {
    method: "delete",
    path: "/me/keys/:id",
    spends: "acts",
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
    spends: "acts",
    summary: "Erase yourself. `name` must be your own",
    ...PROVEN,
    takes: z.object({ name: z.string() }),
    gives: nothing,
  },
} satisfies Record<string, Operation>;
