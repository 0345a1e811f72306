import { Router } from "express";
import type { Owners } from "../cluster/owners.ts";
import { networkOf } from "../platform/caller.ts";
import type { Metrics } from "../platform/metrics.ts";
import type { Rates } from "../platform/rates.ts";

export function health(owners: Owners, probeStore: () => Promise<void>, { registry }: Metrics, rates: Rates): Router {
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
  router.get("/metrics", async (request, response) => {
    await rates.admit(networkOf(request.ip));
    response.type(registry.contentType).send(await registry.metrics());
  });
  return router;
}
