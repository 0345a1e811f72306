import express, { Router, type Request } from "express";
import { LIMITS } from "../../shared/protocol/limits.ts";
import { joinBody, lobbyQuery, newMatch } from "../../shared/protocol/requests.ts";
import { MATCH_ROUTES } from "../../shared/protocol/routes.ts";
import { BadInput } from "../engine/game.ts";
import { createMatch, listGames, listMatches, offeredGame } from "../matches/lobby.ts";
import { checkNesting, parse, parseAsk, Refusal } from "../matches/refusal.ts";
import type { Caller, Gateway, Services } from "../matches/services.ts";
import { hash } from "../matches/tokens.ts";
import { openApiDocument } from "./openapi.ts";

function callerOf(request: Request): Caller {
  const header = request.get("authorization");
  const token = header === undefined ? null : /^Bearer +(\S+)$/i.exec(header)?.[1];
  if (token === undefined) throw new Refusal("unauthorized", `The Authorization header must read "Bearer TOKEN".`);
  return { tokenHash: token && hash(token), address: request.ip ?? "", key: request.get("idempotency-key") };
}

function bodyOf(request: Request): object {
  const body: unknown = request.body ?? {};
  if (typeof body !== "object" || Array.isArray(body))
    throw new Refusal("malformed", "The body must be a JSON object.");
  checkNesting(body);
  return body as object;
}

function numbersIn(query: object): object {
  const read = (value: unknown): unknown =>
    typeof value === "string" && /^-?\d+$/.test(value) ? Number(value) : value;
  return Object.fromEntries(Object.entries(query).map(([name, value]) => [name, read(value)]));
}

function seatIn({ params: { seat } }: Request): object {
  if (seat === undefined) return {};
  if (!/^\d{1,6}$/.test(String(seat)))
    throw new Refusal("not_found", "There is no such seat: seats are numbered from 0.");
  return { seat: Number(seat) };
}

export function api(services: Services, gateway: Gateway): Router {
  const router = Router();
  router.use(async (request, response, next) => {
    response.set("Cache-Control", "no-store");
    await services.rates.spend("requestsPerAddress", request.ip ?? "");
    next();
  });
  // Tokens travel in a header and never in a cookie, so a body is read as JSON whatever type it claims.
  router.use(express.json({ limit: LIMITS.bodyBytes, type: () => true }));

  const document = openApiDocument();
  router.get("/openapi.json", (_request, response) => {
    response.json(document);
  });

  router.get("/games", (_request, response) => {
    response.json({ games: listGames(services) });
  });

  router.post("/games/:game/:tool", (request, response) => {
    const { tools = {} } = offeredGame(services, request.params.game);
    const tool = Object.hasOwn(tools, request.params.tool) ? tools[request.params.tool] : undefined;
    if (!tool) throw new Refusal("not_found", "That game has no such tool.");
    try {
      response.json(tool(bodyOf(request)));
    } catch (error) {
      throw error instanceof BadInput ? new Refusal("malformed", error.message) : error;
    }
  });

  router.get("/matches", async (request, response) => {
    response.json(await listMatches(services, parse(lobbyQuery, request.query)));
  });

  router.post("/matches", async (request, response) => {
    const body = parse(newMatch, bodyOf(request));
    await services.rates.spend("matchesPerAddress", request.ip ?? "");
    const made = await createMatch(services, body, request.get("idempotency-key"));
    // Bots alone start at once. If this fails, the upkeep wakes them.
    if (!body.seats.includes("human")) await gateway.wake(made.id).catch(() => undefined);
    response.status(201).json(made);
  });

  router.post("/matches/:id/join", async (request, response) => {
    const { hostToken } = parse(joinBody, bodyOf(request));
    const { tokenHash, address } = callerOf(request);
    response.json(await gateway.admit(request.params.id, { tokenHash, address }, hostToken ? hash(hostToken) : null));
  });

  for (const { method, path, type } of MATCH_ROUTES) {
    router[method](`/matches/:id${path}`, async (request: Request, response) => {
      const fields = { ...(method === "get" ? numbersIn(request.query) : bodyOf(request)), ...seatIn(request) };
      response.json(await gateway.ask(String(request.params.id), callerOf(request), parseAsk(type, fields)));
    });
  }
  return router;
}
