import { OpenApiGeneratorV31, OpenAPIRegistry, type RouteConfig } from "@asteasolutions/zod-to-openapi";
import { z } from "zod";
import { unique } from "../../shared/core/lists.ts";
import { ERROR_STATUS } from "../../shared/protocol/errors.ts";
import { nothing } from "../../shared/protocol/fields.ts";
import { fullPath } from "../../shared/protocol/operation.ts";
import { apiError } from "../../shared/protocol/protocol.ts";
import { JsonBytes } from "../platform/json-bytes.ts";
import type { Route } from "../platform/routes.ts";

const json = <Schema>(schema: Schema): { "application/json": { schema: Schema } } => ({
  "application/json": { schema },
});

function parametersOf(path: string): string[] {
  return path.match(/(?<=:)\w+/g) ?? [];
}

/** The id of a scope is in the path too, but it is no field. */
export function fieldsInPath({ path }: Route): string[] {
  return parametersOf(path);
}

function requestOf(route: Route): RouteConfig["request"] {
  const { method, takes } = route;
  const inPath = fieldsInPath(route);
  const shape = takes.shape as Record<string, z.ZodType>;
  const params = z.object(
    Object.fromEntries(
      parametersOf(fullPath(route)).map((name) => [name, inPath.includes(name) ? shape[name] : z.string()]),
    ),
  );
  const rest = takes.omit(Object.fromEntries(inPath.map((name) => [name, true])) as never) as z.ZodObject;
  if (method === "get") return { params, query: rest };
  const key = z.string().optional().describe("A long random string, which makes the request safe to send again");
  const body = method === "delete" ? undefined : { required: !rest.safeParse({}).success, content: json(rest) };
  return { params, headers: z.object({ "Idempotency-Key": key }), body };
}

function failures(): string {
  const entries = Object.entries(ERROR_STATUS);
  const line = (status: number): string =>
    `${status}: ${entries.flatMap(([code, is]) => (is === status ? code : [])).join(", ")}`;
  return `A refusal or a failure. ${unique(Object.values(ERROR_STATUS)).map(line).join("; ")}.`;
}

function documentOf(routes: Route[]): object {
  const registry = new OpenAPIRegistry();
  const description = "A seat's, the host's or a player's personal token. A spectator has none";
  registry.registerComponent("securitySchemes", "token", { type: "http", scheme: "bearer", description });
  const failure = { description: failures(), content: json(z.object({ error: apiError }).meta({ id: "Failure" })) };
  for (const route of routes) {
    const { name, method, summary, gives, status = 200 } = route;
    const schema = gives.meta()?.id ? gives : gives.meta({ id: `${name}Answer` });
    registry.registerPath({
      operationId: name,
      method,
      path: `/api${fullPath(route).replace(/:(\w+)/g, "{$1}")}`,
      summary,
      request: requestOf(route),
      responses: {
        [status]: { description: "Success", content: { [route.type ?? "application/json"]: { schema } } },
        ...(route.meanwhile && { 202: { description: "Not ready yet", content: json(route.meanwhile) } }),
        default: failure,
      },
    });
  }
  return new OpenApiGeneratorV31(registry.definitions).generateDocument({
    openapi: "3.1.0",
    info: { title: "Postern", version: "1", description: "Board games for programs. Seats count from 0." },
    // Relative to this document, so that it holds behind a proxy's path prefix.
    servers: [{ url: ".." }],
    security: [{}, { token: [] }],
  });
}

/** The routes, and one more that describes them all in OpenAPI 3.1. */
export function withOpenApi(routes: Route[]): Route[] {
  let document: JsonBytes | undefined;
  const own = { name: "openapi", method: "get", path: "/openapi.json", summary: "This document" } as const;
  const handle = (): JsonBytes => (document ??= new JsonBytes(Buffer.from(JSON.stringify(documentOf(all)))));
  const all: Route[] = [{ ...own, takes: nothing, gives: z.looseObject({}), handle }, ...routes];
  return all;
}
