import { z } from "zod";
import { nothing, word } from "../fields.ts";
import type { Operation } from "../operation.ts";

const address = z.string().trim().max(2000);
const language = z
  .string()
  .max(35)
  .default("en")
  .describe("Of the notices, such as `de`. One that the site lacks gives English");

const settings = z.object({
  webhook: z.string().nullable(),
  email: z.string().nullable(),
  emailConfirmed: z.boolean(),
  pushKey: z.string().describe("The server's public key, for a browser's push subscription"),
});

/** What a webhook is sent, unless its service expects another form, and what a push message holds. */
export interface Notice {
  type: "turn" | "deadline" | "started" | "finished" | "round" | "challenge";
  match: string;
  game: string;
  url: string;
  text: string;
}

export const NOTICES = {
  notices: {
    method: "get",
    path: "/me/notices",
    summary: "Where your notices go",
    who: "guest",
    takes: nothing,
    gives: settings,
  },
  setNotices: {
    method: "put",
    path: "/me/notices",
    summary:
      "Set or clear your webhook and your email address, which must then be confirmed. A personal token can only set a webhook, which ends with it",
    who: "player",
    takes: z.object({
      webhook: address.nullish(),
      email: address.max(254).pipe(z.email("must be an email address")).nullish(),
      language,
    }),
    gives: settings,
  },
  subscribe: {
    method: "post",
    path: "/me/push",
    summary: "Have notices pushed to a browser, for as long as its session lasts",
    who: "guest",
    session: true,
    takes: z.object({ endpoint: address, keys: z.object({ p256dh: word, auth: word }), language }),
    gives: nothing,
  },
  unsubscribe: {
    method: "post",
    path: "/me/push/end",
    summary: "Stop pushing to a browser",
    who: "guest",
    session: true,
    takes: z.object({ endpoint: address }),
    gives: nothing,
  },
  confirmEmail: {
    method: "post",
    path: "/mail/:code/confirm",
    summary: "Confirm an email address, with the code that was sent to it",
    open: true,
    takes: z.object({ code: word }),
    gives: nothing,
  },
  stopEmail: {
    method: "post",
    path: "/mail/:code/stop",
    summary: "Stop the email to an address, in one click",
    open: true,
    ignoresBody: true,
    takes: z.object({ code: word }),
    gives: nothing,
  },
} satisfies Record<string, Operation>;
