import { z } from "zod";
import { following, nothing, time, versioned, word } from "../fields.ts";
import type { Operation } from "../operation.ts";

const address = z.string().trim().max(2000);
const language = z
  .string()
  .max(35)
  .default("en")
  .describe("Of the notices, such as `de`. One that the site lacks gives English");

export const channelKind = z.enum(["push", "email", "webhook"]);
export type ChannelKind = z.output<typeof channelKind>;

const delivery = z
  .enum(["sent", "retrying", "unanswered", "refused", "gone", "failed"])
  .describe("`unanswered` may have arrived. `refused`, `gone` and `failed` did not, and are not tried again");
export type Delivery = z.output<typeof delivery>;

const settings = versioned.extend({
  channels: z.array(
    z.object({
      kind: channelKind,
      last: z.object({ result: delivery, at: time }).nullable(),
      stopped: z.boolean().describe("Ten notices in a row failed, so it gets none until a test succeeds"),
    }),
  ),
  webhook: z.string().nullable(),
  email: z.string().nullable(),
  emailConfirmed: z.boolean(),
  pushKey: z.string().describe("The server's public key, for a browser's push subscription"),
});

/** What a webhook is sent, unless its service expects another form, and what a push message holds. */
export interface Notice {
  type: "turn" | "deadline" | "started" | "finished" | "round" | "challenge" | "test";
  /** These two are empty in a test. */
  match: string;
  game: string;
  url: string;
  text: string;
}

export const NOTICES = {
  notices: {
    method: "get",
    path: "/me/notices",
    summary: "Where your notices go, and what came of the last to each place",
    who: "guest",
    takes: following,
    waitsWith: "after",
    gives: settings,
  },
  setNotices: {
    method: "put",
    path: "/me/notices",
    spends: "acts",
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
  testNotice: {
    method: "post",
    path: "/me/notices/test",
    spends: "testNotices",
    summary: "Have a test sent by one channel. `GET /me/notices` then has its result",
    who: "guest",
    takes: z.object({ kind: channelKind }),
    gives: nothing,
  },
  subscribe: {
    method: "post",
    path: "/me/push",
    spends: "acts",
    summary: "Have notices pushed to a browser, for as long as its session lasts",
    who: "guest",
    session: true,
    takes: z.object({ endpoint: address, keys: z.object({ p256dh: word, auth: word }), language }),
    gives: nothing,
  },
  unsubscribe: {
    method: "post",
    path: "/me/push/end",
    spends: "acts",
    summary: "Stop pushing to a browser",
    who: "guest",
    session: true,
    takes: z.object({ endpoint: address }),
    gives: nothing,
  },
  confirmEmail: {
    method: "post",
    path: "/mail/:code/confirm",
    spends: "acts",
    summary: "Confirm an email address, with the code that was sent to it",
    open: true,
    takes: z.object({ code: word }),
    gives: nothing,
  },
  stopEmail: {
    method: "post",
    path: "/mail/:code/stop",
    spends: "acts",
    summary: "Stop the email to an address, in one click",
    open: true,
    ignoresBody: true,
    takes: z.object({ code: word }),
    gives: nothing,
  },
} satisfies Record<string, Operation>;
