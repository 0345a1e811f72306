import { z } from "zod";
import type { Offers } from "../core/offers.ts";
import type { Param, Phrase } from "../core/phrase.ts";
import type { GameEvent, Outcome } from "../core/play.ts";
import type * as Protocol from "./protocol.ts";
import { ERROR_STATUS } from "./protocol.ts";
import { recordSchema } from "./record.ts";
import { newMatch, type AskType } from "./requests.ts";

// What the server sends, as schemas for the OpenAPI document. The browser needs only the types in protocol.ts.

/** Assignability alone would overlook an optional field that one side lacks. */
type Fields<T> = T extends unknown ? keyof T : never;
type Same<A, B> = [A, B, Fields<A>, Fields<B>] extends [B, A, Fields<B>, Fields<A>] ? unknown : never;

/** The schemas that the document refers to by name. */
export const NAMED = new Map<z.ZodType, string>([[recordSchema, "MatchRecord"]]);

/** Names a schema. It does not compile unless the schema and the type `T` describe the same values. */
function mirror<T>(name: string): <S extends z.ZodType>(schema: S & Same<z.output<S>, T>) => z.ZodType<T> {
  return (schema) => {
    NAMED.set(schema, name);
    return schema as z.ZodType as z.ZodType<T>;
  };
}

const count = z.int().min(0);
const seat = count;
const status = z.enum(["open", "playing", "finished"]);
const kind = newMatch.shape.seats.element;
const path = z.array(z.string()).readonly();

const offers: z.ZodType<Offers> = mirror<Offers>("Offers")(
  z.lazy((): z.ZodType<Offers> => z.record(z.string(), offers)),
);
const param: z.ZodType<Param> = mirror<Param>("Param")(
  z.lazy((): z.ZodType<Param> => z.union([z.string(), z.number(), z.object({ seat }), phrase, z.array(param)])),
);
const phrase = mirror<Phrase>("Phrase")(z.object({ key: z.string(), params: z.record(z.string(), param).optional() }));
const outcome = mirror<Outcome>("Outcome")(z.object({ winners: z.array(seat), reason: z.string() }));

const seatInfo = mirror<Protocol.SeatInfo>("SeatInfo")(
  z.object({
    name: z.string().nullable(),
    kind,
    online: z.boolean(),
    absent: z.boolean(),
    standIn: z.boolean(),
    vacant: z.boolean(),
    resigned: z.boolean(),
    deadline: z.number().nullable().describe("When this seat's time runs out, in milliseconds since 1970"),
    votes: z.array(z.object({ voter: seat, remedy: z.enum(["bot", "newcomer", "end"]) })),
  }),
);

const settings = mirror<Protocol.Settings>("Settings")(
  z.object({
    options: z.unknown(),
    visibility: newMatch.shape.visibility.unwrap(),
    botPaceMs: count,
    clock: newMatch.shape.clock.unwrap(),
    hints: z.boolean(),
  }),
);

const prompt = mirror<Protocol.PromptInfo>("Prompt")(
  z.object({
    id: z.string(),
    phrase,
    text: z.string().optional(),
    due: z.boolean().describe("False when play does not wait for this seat"),
    offers,
  }),
);

const snapshot = mirror<Protocol.Snapshot>("Snapshot")(
  z.object({
    id: z.string(),
    game: z.string(),
    rulesVersion: count,
    status,
    seq: count.describe("The number of this viewer's latest event"),
    seedHash: z.string(),
    settings,
    seats: z.array(seatInfo),
    spectators: count,
    hostAway: z.boolean(),
    round: count,
    due: z.array(seat).describe("The seats that play waits for"),
    outcome: outcome.nullable(),
    seat: seat.nullable().describe("The caller's seat, or null for a spectator"),
    view: z.object({ table: z.unknown(), secret: z.unknown() }).describe("Their shapes are the game's own"),
    prompt: prompt.nullable(),
    canUndo: z.boolean(),
    channels: z.array(z.enum(["table", "allies", "gallery"])),
    invitations: z.array(z.object({ seat, code: z.string() })),
    rematch: z.string().nullable(),
  }),
);

/** For objects to which each game adds fields of its own. The type is that of the fields that all share. */
function open<S extends z.ZodObject>(schema: S): S {
  return schema.loose() as z.ZodObject as S;
}

const eventFields = z.object({ type: z.string(), dice: z.array(z.int()).optional() });
const event = mirror<GameEvent>("Event")(open(eventFields));
const numbered = mirror<Protocol.Numbered>("NumberedEvent")(open(eventFields.extend({ seq: count })));

const description = mirror<Protocol.Description>("Description")(
  z.union([
    open(
      z.object({
        offered: z.literal(true),
        complete: z.boolean(),
        phrase,
        text: z.string(),
        cost: z.number().optional(),
        warning: phrase.optional(),
        next: z.record(z.string(), phrase).optional(),
      }),
    ),
    z.object({ offered: z.literal(false), phrase, text: z.string() }),
  ]),
);

const frame = mirror<Protocol.ReplayFrame>("ReplayFrame")(
  z.object({
    step: count,
    own: z.literal(true).optional(),
    events: z.array(event),
    changes: z.record(z.string(), z.string().nullable()),
  }),
);

const gameInfo = mirror<Protocol.GameInfo>("GameInfo")(
  z.object({
    id: z.string(),
    name: z.string(),
    seats: z.object({ min: count, max: count }),
    options: z.looseObject({}).describe("A JSON Schema"),
  }),
);

const listing = mirror<Protocol.Listing>("Listing")(
  z.object({
    id: z.string(),
    game: z.string(),
    status,
    seats: z.array(z.object({ name: z.string().nullable(), kind })),
    due: z.array(seat),
    outcome: outcome.nullable(),
  }),
);

const apiError = mirror<Protocol.ApiError>("ApiError")(
  z.object({
    code: z.enum(Object.keys(ERROR_STATUS) as Protocol.ErrorCode[]),
    message: z.string(),
    phrase: phrase.optional(),
    retryAfter: z.number().optional().describe("In seconds"),
  }),
);

export const failure = z.object({ error: apiError });
export const gameList = z.object({ games: z.array(gameInfo) });
export const matchList = z.object({ matches: z.array(listing), next: z.string().nullable() });
export const madeMatch = z.object({ id: z.string(), hostToken: z.string() });
export const admission = z.object({ reservation: z.looseObject({}), seat: seat.nullable(), now: z.number() });

/** What each ask is answered with over HTTP. */
export const ANSWERS = {
  snapshot,
  events: z.object({ events: z.array(numbered) }),
  describe: description,
  record: recordSchema,
  replay: z.object({ frames: z.array(frame) }),
  hint: z.object({ promptId: z.string(), action: path.nullable().describe("Null advises letting the moment pass") }),
  action: snapshot,
  undo: snapshot,
  resign: snapshot,
  chat: z.object({}),
  point: z.object({}),
  sit: z.object({ token: z.string() }),
  unseat: snapshot,
  arrange: snapshot,
  vote: snapshot,
  leave: snapshot,
  return: snapshot,
  rematch: madeMatch.partial({ hostToken: true }),
} satisfies Record<AskType, z.ZodType>;

export type Answer<T extends AskType> = z.output<(typeof ANSWERS)[T]>;
