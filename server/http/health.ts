import { Router } from "express";
import type { Owners } from "../cluster/owners.ts";
import { networkOf } from "../platform/caller.ts";
import { Refusal } from "../platform/errors.ts";
import type { Metrics } from "../platform/metrics.ts";
import type { Rates } from "../platform/rates.ts";
import { hash } from "../platform/tokens.ts";
import { bearerIn } from "./callers.ts";

/** Without a `metricsToken`, there is no `/metrics`. */
export function health(
  owners: Owners,
  probeStore: () => Promise<void>,
  { registry }: Metrics,
  rates: Rates,
  metricsToken: string | undefined,
): Router {
  const router = Router();
  router.get("/healthz", (_request, response) => {
    response.json({ ok: true });
  });
  router.get("/readyz", async (request, response) => {
    await rates.admit(networkOf(request.ip));
    await owners.probe();
    await probeStore();
    response.json({ ok: true });
  });
  if (metricsToken === undefined) return router;
  router.get("/metrics", async (request, response) => {
    await rates.admit(networkOf(request.ip));
    if (hash(bearerIn(request)) !== hash(metricsToken))
      throw new Refusal("unauthorized", "That takes METRICS_TOKEN as a bearer token.");
    response.type(registry.contentType).send(await registry.metrics());
  });
  return router;
}
