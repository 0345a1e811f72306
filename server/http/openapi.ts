import { z } from "zod";
import { unique } from "../../shared/core/lists.ts";
import { ERROR_STATUS } from "../../shared/protocol/protocol.ts";
import { ASKS, joinBody, lobbyQuery, newMatch } from "../../shared/protocol/requests.ts";
import { admission, ANSWERS, failure, gameList, madeMatch, matchList, NAMED } from "../../shared/protocol/responses.ts";
import { MATCH_ROUTES, type MatchRoute } from "../../shared/protocol/routes.ts";

type JsonSchema = z.core.JSONSchema.BaseSchema;

interface Operation {
  id: string;
  method: MatchRoute["method"];
  /** Below `/api`, as Express spells it. */
  path: string;
  summary: string;
  /** The fields that are not in the path go in the query of a GET, and otherwise in the body. */
  takes: z.ZodObject;
  gives: z.ZodType;
  status?: number;
}

const anyObject = z.looseObject({});
const nothing = z.object({});

const OPERATIONS: Operation[] = [
  { id: "openapi", method: "get", path: "/openapi.json", summary: "This document", takes: nothing, gives: anyObject },
  { id: "games", method: "get", path: "/games", summary: "The games on offer", takes: nothing, gives: gameList },
  {
    id: "tool",
    method: "post",
    path: "/games/:game/:tool",
    summary: "One of a game's calculators, which need no match",
    takes: anyObject,
    gives: anyObject,
  },
  { id: "matches", method: "get", path: "/matches", summary: "List matches", takes: lobbyQuery, gives: matchList },
  {
    id: "create",
    method: "post",
    path: "/matches",
    summary: "Make a match",
    takes: newMatch,
    gives: madeMatch,
    status: 201,
  },
  {
    id: "join",
    method: "post",
    path: "/matches/:id/join",
    summary: "Reserve a socket",
    takes: joinBody,
    gives: admission,
  },
  ...MATCH_ROUTES.map(({ method, path, type, summary }) => ({
    id: type,
    method,
    path: `/matches/:id${path}`,
    summary,
    takes: ASKS[type],
    gives: ANSWERS[type],
  })),
];

const json = (schema: object): object => ({ "application/json": { schema } });
const reference = (name: string): JsonSchema => ({ $ref: `#/components/schemas/${name}` });
const answerName = ({ id, gives }: Operation): string => NAMED.get(gives) ?? `${id}Answer`;

/** Answers are read as input, which leaves them open to fields that a later server adds. */
function components(): Record<string, JsonSchema> {
  const registry = z.registry<{ id: string }>();
  const answers = OPERATIONS.map((operation) => [operation.gives, answerName(operation)] as const);
  // A copy for each operation, since several share one schema and a schema has one name.
  for (const [schema, id] of answers) if (!NAMED.has(schema)) registry.add(schema.clone(), { id });
  for (const [schema, id] of [...NAMED, [failure, "Failure"] as const]) registry.add(schema, { id });
  const { schemas } = z.toJSONSchema(registry, { io: "input", uri: (id) => `#/components/schemas/${id}` });
  return Object.fromEntries(Object.entries(schemas).map(([name, { $schema, $id, ...schema }]) => [name, schema]));
}

function request({ method, path, takes }: Operation): object {
  const { $schema, properties = {}, required = [], ...body } = z.toJSONSchema(takes, { io: "input" });
  const inPath = [...path.matchAll(/(?<=:)\w+/g)].map(([name]) => name);
  // The match's id and a change's id share a name, so only a seat is both a field and a part of the path.
  const isField = (name: string): boolean => name !== "seat" || !inPath.includes(name);
  const fields = Object.entries(properties).filter(([name]) => isField(name));
  const parameters: object[] = inPath.map((name) => ({
    name,
    in: "path",
    required: true,
    schema: name === "seat" ? properties.seat : { type: "string" },
  }));
  if (method === "get") {
    return { parameters: [...parameters, ...fields.map(([name, schema]) => ({ name, in: "query", schema }))] };
  }
  parameters.push({ $ref: "#/components/parameters/IdempotencyKey" });
  if (method === "delete") return { parameters };
  const schema = { ...body, properties: Object.fromEntries(fields), required: required.filter(isField) };
  return { parameters, requestBody: { required: schema.required.length > 0, content: json(schema) } };
}

function failureResponse(): object {
  const codes = (status: number): string[] =>
    Object.entries(ERROR_STATUS).flatMap(([code, each]) => (each === status ? code : []));
  const lines = unique(Object.values(ERROR_STATUS)).map((status) => `${status}: ${codes(status).join(", ")}`);
  return { description: `A refusal or a failure. ${lines.join("; ")}.`, content: json(reference("Failure")) };
}

/** The OpenAPI 3.1 description of everything below `/api`. */
export function openApiDocument(): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const operation of OPERATIONS) {
    const { id, method, path, summary, status = 200 } = operation;
    (paths[`/api${path.replace(/:(\w+)/g, "{$1}")}`] ??= {})[method] = {
      operationId: id,
      summary,
      ...request(operation),
      responses: {
        [status]: { description: "Success", content: json(reference(answerName(operation))) },
        default: { $ref: "#/components/responses/Failure" },
      },
    };
  }
  return {
    openapi: "3.1.0",
    info: { title: "Postern", version: "1", description: "Board games for programs. Seats count from 0." },
    // Relative to this document, so that it holds behind a proxy's path prefix.
    servers: [{ url: ".." }],
    security: [{}, { token: [] }],
    paths,
    components: {
      schemas: components(),
      responses: { Failure: failureResponse() },
      parameters: {
        IdempotencyKey: {
          name: "Idempotency-Key",
          in: "header",
          description: "A long random string, which makes the request safe to send again",
          schema: { type: "string" },
        },
      },
      securitySchemes: {
        token: { type: "http", scheme: "bearer", description: "A seat's or the host's token. A spectator has none" },
      },
    },
  };
}
