import { beforeAll, expect, test } from "vitest";
import { allActions } from "../../shared/core/offers.ts";
import { ApiDocument } from "../kit/openapi.ts";
import { sharedServer } from "../kit/server.ts";

const server = sharedServer();
let api;
let document;
let operations;

beforeAll(async () => {
  api = new ApiDocument((await server.call("GET", "/api/openapi.json")).body);
  ({ json: document, operations } = api);
});

const resolve = (node) => api.resolve(node);
const validator = (body) => api.validator(body, { strict: true });

/** Calls an operation as the document describes it, and holds both request and answer to their schemas. */
async function operate(id, { token, body, ...values } = {}) {
  const { path, method, parameters, requestBody, responses } = operations.find(({ operationId }) => operationId === id);
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(values)) {
    const parameter = parameters.find((each) => each.name === name);
    expect(parameter, `${id} takes ${name}`).toBeDefined();
    if (parameter.in === "query") query.set(name, value);
  }
  if (body || requestBody?.required) validator(requestBody).parse(body);
  const address = `${path.replace(/\{(\w+)\}/g, (_, name) => values[name])}?${query}`;
  const response = await server.call(method, address, { token, body });
  validator(responses[response.status] ?? responses.default).parse(response.body);
  return response;
}

test("the document is OpenAPI 3.1, with every reference resolved and every part of a path declared", () => {
  expect(document.openapi).toBe("3.1.0");
  for (const [, $ref] of JSON.stringify(document).matchAll(/"\$ref":"(.*?)"/g))
    expect(resolve({ $ref }), $ref).toBeDefined();
  for (const { path, parameters = [] } of operations) {
    const declared = parameters.filter((each) => each.in === "path").map(({ name }) => `{${name}}`);
    expect(declared).toEqual(path.match(/\{\w+\}/g) ?? []);
  }
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
});

test("every operation succeeds on the real server, and answers as the document says", async () => {
  const tried = new Set();
  const ok = async (id, request?) => {
    const { status, text, body } = await operate(id, request);
    expect(status, `${id}: ${text}`).toBeLessThan(300);
    tried.add(id);
    return body;
  };
  await ok("openapi");
  await ok("games");
  await ok("board", { game: "colditz" });
  await ok("tool", { game: "haldo", tool: "volley", body: { setup: "archer a3; Trogdor c2" } });
  const clock = { kind: "days", days: 1 };
  const seats = ["human", "bot:easy"];
  const { id, hostToken } = await ok("create", {
    body: { game: "haldo", seats, clock, hints: true, botPaceMs: 60_000 },
  });
  await ok("arrange", { id, seat: 1, token: hostToken, body: { kind: "human" } });
  const sit = async (seat) => (await ok("sit", { id, seat, body: { name: "Ada" } })).token;
  await ok("unseat", { id, seat: 0, token: await sit(0) });
  const tokens = [await sit(0), await sit(1)];
  const [seat] = (await ok("snapshot", { id })).due;
  const own = { id, token: tokens[seat] };

  const { prompt } = await ok("snapshot", { ...own, after: 0 });
  const action = allActions(prompt.offers).at(-1);
  await ok("join", own);
  await ok("hint", own);
  await ok("choosing", { ...own, body: { active: false } });
  await ok("describe", { ...own, body: { action: action.slice(0, 1), next: true } });
  await ok("describe", { ...own, body: { action: ["fly"] } });
  await ok("action", { ...own, body: { id: "a", promptId: prompt.id, action } });
  await ok("undo", own);
  await ok("chat", { ...own, body: { text: "Hello" } });
  await ok("point", { ...own, body: { place: "c3" } });
  await ok("leave", own);
  await ok("vote", { id, seat, token: tokens[1 - seat], body: { remedy: "bot" } });
  await ok("return", own);
  for (const token of tokens) await ok("resign", { id, token });
  await ok("events", { ...own, after: 1 });
  await ok("replay", { id, seat });
  await ok("record", { id });
  await ok("rematch", own);
  await ok("matches", { status: "finished" });
  expect([...tried].sort()).toEqual(operations.map(({ operationId }) => operationId).sort());
});

test("refusals are as the document says", async () => {
  const { id } = (await operate("create", { body: { game: "storm", seats: ["human"] } })).body;
  const { token } = (await operate("sit", { id, seat: 0, body: { name: "Ada" } })).body;
  const { prompt } = (await operate("snapshot", { id, token })).body;
  const refusals = [
    await operate("snapshot", { id: "unknown" }),
    await operate("snapshot", { id, token: "wrong" }),
    await operate("record", { id }),
    await operate("action", { id, token, body: { id: "a", promptId: prompt.id, action: ["fly"] } }),
  ];
  expect(refusals.map(({ status }) => status)).toEqual([404, 401, 409, 422]);
});

test("the validator refuses a missing field, a wrong type and an unnamed field", () => {
  const made = validator(operations.find(({ operationId }) => operationId === "create").responses[201]);
  const answers = [
    { id: "a", hostToken: "b" },
    { id: "a" },
    { id: 1, hostToken: "b" },
    { id: "a", hostToken: "b", seed: "c" },
  ];
  expect(answers.map((answer) => made.safeParse(answer).success)).toEqual([true, false, false, false]);
});
