import type { ServerResponse } from "node:http";
import express, { Router, type Request, type Response } from "express";
import { LIMITS } from "../../shared/protocol/limits.ts";
import { fullPath } from "../../shared/protocol/operation.ts";
import { networkOf } from "../platform/caller.ts";
import { credentialEnded, type CredentialWatch } from "../platform/credentials.ts";
import { CALLER_GONE, Refusal } from "../platform/errors.ts";
import { parse } from "../platform/input.ts";
import { JsonBytes } from "../platform/json-bytes.ts";
import type { Rates } from "../platform/rates.ts";
import type { Download, Route } from "../platform/routes.ts";
import { COMPRESSED_FROM } from "./app.ts";
import type { Callers } from "./callers.ts";
import { fieldsInPath } from "./openapi.ts";

function inputOf(request: Request, route: Route, inPath: string[]): unknown {
  const fields: unknown = route.method === "get" ? request.query : (request.body ?? {});
  if (typeof fields !== "object" || Array.isArray(fields))
    throw new Refusal("malformed", "The body must be a JSON object.");
  if (!/^\d{1,6}$/.test(String(request.params.seat ?? 0)))
    throw new Refusal("not_found", "There is no such seat: seats are numbered from 0.");
  const params = Object.fromEntries(inPath.map((name) => [name, request.params[name]]));
  return parse(route.takes, { ...fields, ...params });
}

/** Aborted once the caller has the answer, or has gone. */
export function signalOf(response: ServerResponse): AbortSignal {
  const done = new AbortController();
  if (response.destroyed) done.abort(CALLER_GONE);
  else response.once("close", () => done.abort(CALLER_GONE));
  return done.signal;
}

/** Runs a long poll, which ends at once if its caller's credential does, and then has no answer. */
async function whileValid(
  credential: string,
  { scope }: Route,
  credentials: CredentialWatch,
  signal: AbortSignal,
  poll: (signal: AbortSignal) => unknown,
): Promise<unknown> {
  const stop = new AbortController();
  const unwatch = credentials.watch(
    () => [credential],
    () => stop.abort(credentialEnded()),
  );
  signal.throwIfAborted();
  signal.addEventListener("abort", () => stop.abort(signal.reason));
  try {
    const answer = await poll(stop.signal);
    // Another process's news may still be on its way, which is too loose for a hand of cards.
    await (scope === "match" ? credentials.check([credential]) : credentials.settled());
    stop.signal.throwIfAborted();
    return answer;
  } catch (error) {
    stop.signal.throwIfAborted();
    throw error;
  } finally {
    unwatch();
  }
}

/** Returns the size of the answer. */
async function send(request: Request, response: Response, route: Route, answer: unknown): Promise<number> {
  const isMeanwhile = route.meanwhile?.safeParse(answer).success;
  response.status(isMeanwhile ? 202 : (route.status ?? 200));
  if (route.type) {
    const { filename, text } = answer as Download;
    response.attachment(filename).type(route.type).send(text);
    return text.length;
  }
  response.type("json");
  if (!(answer instanceof JsonBytes)) {
    const text = JSON.stringify(answer);
    response.send(text);
    return text.length;
  }
  const zips = answer.bytes.length >= COMPRESSED_FROM && request.acceptsEncodings("gzip", "identity") === "gzip";
  const bytes = zips ? await answer.gzipped() : answer.bytes;
  if (zips) response.set("Content-Encoding", "gzip").vary("Accept-Encoding");
  response.set("Content-Length", String(bytes.length)).end(bytes);
  return bytes.length;
}

/** The HTTP transport: everything below `/api`. */
export function api(routes: Route[], callers: Callers, rates: Rates, credentials: CredentialWatch): Router {
  const router = Router();
  router.use(async (request, response, next) => {
    response.set("Cache-Control", "no-store");
    const bodyBytes = request.get("Transfer-Encoding") ? LIMITS.bodyBytes : Number(request.get("Content-Length") ?? 0);
    await rates.admit(networkOf(request.ip), Math.min(bodyBytes, LIMITS.bodyBytes));
    next();
  });
  // A body is read as JSON whatever type it claims. Its type matters only to whether a cookie counts.
  const readBody = express.json({ limit: LIMITS.bodyBytes, type: () => true });

  for (const route of routes) {
    const inPath = fieldsInPath(route);
    router[route.method](
      fullPath(route),
      route.ignoresBody ? [] : readBody,
      async (request: Request, response: Response) => {
        const waits = route.waitsWith !== undefined && request.query[route.waitsWith] !== undefined;
        const { caller, browser } = await callers.identify(request, response, route, waits);
        const { account } = caller;
        const input = inputOf(request, route, inPath);
        if (route.spends) await rates.spendFor(route.spends, caller);
        const handle = (signal: AbortSignal): unknown =>
          route.handle(
            input as never,
            { caller, browser, account: account as never, signal },
            String(request.params.id),
          );
        const signal = signalOf(response);
        const answer = await (waits && account
          ? whileValid(account.credential, route, credentials, signal, handle)
          : handle(signal));
        rates.noteAnswer(caller.address, await send(request, response, route, answer));
      },
    );
  }
  return router;
}
