import { IncomingMessage, ServerResponse } from "node:http";
import compression from "compression";
import express, { type ErrorRequestHandler, type Express, type RequestHandler, type Router } from "express";
import helmet from "helmet";
import type { Logger } from "pino";
import { ERROR_STATUS } from "../../shared/protocol/errors.ts";
import { LIMITS } from "../../shared/protocol/limits.ts";
import { errorBody, Refusal } from "../platform/errors.ts";
import type { Metrics } from "../platform/metrics.ts";

/** In bytes. */
export const COMPRESSED_FROM = 8192;

export interface HttpSettings {
  publicUrl: URL | null;
  trustProxy: false | number | string;
}

/**
 * For `createServer`. Express gives each request and response a new prototype, which slows all the code that then
 * touches them. These classes have it from the start.
 */
export const MESSAGE_CLASSES = {
  IncomingMessage: class extends IncomingMessage {},
  ServerResponse: class<Request extends IncomingMessage> extends ServerResponse<Request> {},
};

/** Browsers complain of the headers that need TLS when they come over plain HTTP, so those are sent with TLS alone. */
function headers(): RequestHandler {
  const directives = {
    defaultSrc: ["'self'"],
    imgSrc: ["'self'", "data:", "blob:"],
    objectSrc: ["'none'"],
    baseUri: ["'self'"],
    formAction: ["'self'"],
    frameAncestors: ["'none'"],
  };
  const common = {
    contentSecurityPolicy: { useDefaults: false, directives },
    // Behind a proxy that says nothing, only a page's Referer tells us that it came by HTTPS.
    referrerPolicy: { policy: "same-origin" as const },
    xFrameOptions: { action: "deny" as const },
  };
  const secure = helmet({ ...common, strictTransportSecurity: { includeSubDomains: false } });
  const plain = helmet({
    ...common,
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  return (request, response, next) => (request.secure ? secure : plain)(request, response, next);
}

/** Express and its body parser mark the caller's mistakes with a 4xx status. Their text may quote the input. */
function fromExpress(error: unknown): unknown {
  const { status, type } = (error ?? {}) as { status?: number; type?: string };
  if (status === 413) return new Refusal("too_large", `The body is larger than ${LIMITS.bodyBytes} bytes.`);
  if (type === "entity.parse.failed") return new Refusal("malformed", "The body is not a valid JSON object.");
  if (error instanceof URIError) return new Refusal("malformed", "The address has a broken percent escape.");
  if (status && status >= 400 && status < 500)
    return new Refusal("malformed", "The request cannot be read: send JSON in UTF-8.");
  return error;
}

function failures(log: Logger, metrics: Metrics): ErrorRequestHandler {
  return (thrown, _request, response, next) => {
    if (response.headersSent) return next(thrown);
    const error = errorBody(log, fromExpress(thrown));
    metrics.refusals.inc({ code: error.code });
    if (error.retryAfter) response.set("Retry-After", String(error.retryAfter));
    if (error.code === "unauthorized") response.set("WWW-Authenticate", "Bearer");
    response.status(ERROR_STATUS[error.code]).json({ error });
  };
}

/** Puts the headers, the path prefix and the errors around a site's routes. */
export function createApp(
  site: Router,
  { publicUrl, trustProxy }: HttpSettings,
  log: Logger,
  metrics: Metrics,
): Express {
  const app = express();
  app.request = Object.setPrototypeOf(MESSAGE_CLASSES.IncomingMessage.prototype, app.request) as typeof app.request;
  app.response = Object.setPrototypeOf(MESSAGE_CLASSES.ServerResponse.prototype, app.response) as typeof app.response;
  app.set("trust proxy", trustProxy).set("etag", false);
  app.use(headers(), compression({ threshold: COMPRESSED_FROM }));
  // A proxy may pass the public path prefix on, or strip it.
  const prefix = publicUrl?.pathname.slice(0, -1);
  if (prefix) {
    app.use((request, response, next) => {
      if (request.path === prefix) return response.redirect(`${prefix}/`);
      if (request.url.startsWith(`${prefix}/`)) request.url = request.url.slice(prefix.length);
      next();
    });
  }
  app.use(site);
  app.use((request) => {
    throw new Refusal("not_found", `There is no ${request.method} route at that address.`);
  });
  app.use(failures(log, metrics));
  return app;
}
