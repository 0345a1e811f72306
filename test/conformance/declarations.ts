import { isDeepStrictEqual } from "node:util";
import { z } from "zod";

/** What the engine and the host report in every game. */
export const HOST_EVENTS = [
  ...["undone", "resigned", "timedOut", "ended"],
  ...[
    "seated",
    "left",
    "arranged",
    "started",
    "chat",
    "chatRemoved",
    "ranOut",
    "botStoodIn",
    "returned",
    "vacated",
    "voted",
    "rematch",
  ],
];

/** Parsing drops what is not declared, so the result must also equal the value. */
function checkFits(what, schema, value) {
  const { data, error } = schema.safeParse(value);
  if (error || !isDeepStrictEqual(data, value)) {
    const fault = error ? z.prettifyError(error) : "It has a field that is not declared.";
    throw new Error(`${what} does not fit its declaration\n${fault}\n${JSON.stringify(value)}`);
  }
}

/** `told` is what the latest input reported. */
export function checkDeclarations({ game, state, seats }, told) {
  checkFits("the table", game.schemas.table, game.table(state));
  for (const seat of seats) checkFits("a secret", game.schemas.secret, game.secret(state, seat));
  for (const event of told.flatMap(({ event, others }) => (others ? [event, others] : event))) {
    if (!HOST_EVENTS.includes(event.type)) checkFits("an event", game.schemas.event, event);
  }
}

export function clashingEvents({ schemas }) {
  return schemas.event.options.flatMap(({ shape }) => HOST_EVENTS.filter((type) => shape.type.safeParse(type).success));
}

/** The names of the fields that have no line of meaning. */
export function undescribedFields({ schemas }) {
  const below = (node) => [
    ...Object.entries(node.properties ?? {}).flatMap(([name, { description }]) => (description ? [] : name)),
    ...Object.values(node).flatMap((child) => (child && typeof child === "object" ? below(child) : [])),
  ];
  return Object.values(schemas).flatMap((schema) => below(z.toJSONSchema(schema)));
}
