import { once } from "node:events";
import { createServer } from "node:http";
import { Router } from "express";
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { createApp, MESSAGE_CLASSES } from "../../server/http/app.ts";
import { Metrics } from "../../server/platform/metrics.ts";

test("Express leaves a request and its response the prototypes that they were made with", async () => {
  const site = Router().get("/", (request, response) => {
    response.json({
      request: Object.getPrototypeOf(request) === MESSAGE_CLASSES.IncomingMessage.prototype,
      response: Object.getPrototypeOf(response) === MESSAGE_CLASSES.ServerResponse.prototype,
      ip: request.ip,
    });
  });
  const app = createApp(site, { publicUrl: null, trustProxy: 1 }, pino({ level: "silent" }), new Metrics());
  const server = createServer(MESSAGE_CLASSES, app).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");

  const headers = { "X-Forwarded-For": "192.0.2.7" };
  const answer = await fetch(`http://127.0.0.1:${server.address().port}/`, { headers });
  expect(await answer.json()).toEqual({ request: true, response: true, ip: "192.0.2.7" });
});
