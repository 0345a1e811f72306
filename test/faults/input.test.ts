import fc from "fast-check";
import { expect, test } from "vitest";
import { SelfPlay } from "../../server/bots/selfplay.ts";
import { CliError } from "../../server/cli/cli-error.ts";
import { library } from "../../server/cli/library.ts";
import { parseRecord } from "../../server/cli/verify.ts";
import { firstDifference } from "../../server/engine/record.ts";
import { ERROR_STATUS } from "../../shared/protocol/errors.ts";
import { createMatch, plant } from "../kit/matches.ts";
import { seatsFor } from "../kit/players.ts";
import { LONG, sharedServer } from "../kit/server.ts";
import { connect } from "../kit/sockets.ts";

const server = sharedServer();
const RUNS = { seed: 7, numRuns: LONG ? 1000 : 60 };

const word = fc.oneof(
  fc.constantFrom(
    "__proto__",
    "constructor",
    "toString",
    "length",
    "@undo",
    "\ud83d",
    "\0",
    "",
    "-1",
    "x".repeat(5000),
  ),
  fc.string({ unit: "binary" }),
);
const anything = fc.oneof(
  word,
  fc.jsonValue(),
  fc.array(word, { maxLength: 40 }),
  fc.constant(Array(3000).fill("a")),
  fc.constant(JSON.parse('{"__proto__": {"id": 1}}')),
);

test.each(library.current)("no wrong request changes or breaks a match of $id, by either transport", async (game) => {
  const match = await plant(server, { game, seats: seatsFor(game) });
  const [seat] = (await match.snapshot()).due;
  let socket = await connect(match, seat);
  const before = await match.snapshot(seat);
  const verbs = Object.keys(before.prompt.offers);
  const path = fc
    .tuple(fc.constantFrom(...verbs), fc.array(word, { minLength: 1, maxLength: 3 }))
    .map(([verb, words]) => [verb, "?", ...words].toSpliced(1, words[0].length % 2));
  const bodies = fc.record({
    id: fc.oneof(fc.uuid(), anything),
    promptId: fc.oneof(fc.constant(before.prompt.id), anything),
    action: fc.oneof(path, anything),
  });

  const refused = async (body, type) => {
    const response = await match.call(seat, "POST", type === "action" ? "/actions" : "/describe", body);
    if (socket.closed) socket = await connect(match, seat);
    const closedAsTooLarge = (error) => {
      if (socket.closeCode !== 1009) throw error;
      return { error: { code: "too_large" } };
    };
    const answers = [response.body, await socket.ask(type, body).catch(closedAsTooLarge)];
    for (const answer of answers)
      if (type === "action" || answer.error) expect(ERROR_STATUS[answer.error.code]).toBeLessThan(500);
  };
  await fc.assert(fc.asyncProperty(bodies, fc.constantFrom("action", "describe"), refused), RUNS);
  expect(await match.snapshot(seat)).toMatchObject({ seq: before.seq, view: before.view, prompt: before.prompt });
});

test("no body breaks any route", async () => {
  const match = await createMatch(server, { game: "chillon", seats: ["human", "human"] });
  const routes = [
    "/api/matches",
    "/api/games/haldo/volley",
    "/api/games/haldo/constructor",
    ...["/seats/0", "/seats/9/votes", "/join", "/hint", "/rematch"].map((path) => `/api/matches/${match.id}${path}`),
  ];
  const fields = fc.dictionary(
    fc.constantFrom("game", "seats", "options", "clock", "name", "setup", "remedy", "hostToken"),
    anything,
  );
  const raw = fc.oneof(
    fields.map((body) => JSON.stringify(body)),
    fc.string(),
    fc.uint8Array(),
    fc.constant("[".repeat(8000) + "]".repeat(8000)),
    fc.constant(`{"game":${"[".repeat(5000)}${"]".repeat(5000)}}`),
  );
  const survives = async (route, body) => {
    const response = await server.call("POST", route, { raw: body, token: match.tokens[0] });
    expect(response.status, response.text).toBeLessThan(500);
    if (response.status >= 400) expect(response.body.error.message).toBeTruthy();
  };
  await fc.assert(fc.asyncProperty(fc.constantFrom(...routes), raw, survives), { ...RUNS, numRuns: 5 * RUNS.numRuns });
});

test("binary, cut-off and unknown frames cost their sender the socket at most", async () => {
  const match = await createMatch(server, { game: "chillon", seats: ["human", "human"] });
  const bystander = await connect(match, 1);
  const before = await match.snapshot(1);
  const frame = fc.oneof(
    fc.string(),
    fc
      .tuple(fc.integer({ min: 8, max: 26 }), fc.uint8Array({ maxLength: 12 }))
      .map(([code, rest]) => Uint8Array.of(code, ...rest)),
    fc.uint8Array(),
  );
  const survives = async (frames) => {
    const socket = await connect(match, 0);
    for (const each of frames) socket.socket.send(each);
    socket.socket.close();
    await expect.poll(() => socket.closed).toBe(true);
  };
  await fc.assert(fc.asyncProperty(fc.array(frame, { minLength: 1, maxLength: 5 }), survives), RUNS);
  await bystander.settled();
  expect([bystander.closed, bystander.snapshot.seq, bystander.snapshot.view]).toEqual([false, before.seq, before.view]);
});

test.each([
  ["  Zoë\t", "Zoë"],
  ["\u3000李 明", "李 明"],
  ["نور\u202e", "نور"],
  ["👨‍👩‍👧‍👦".repeat(40), "👨‍👩‍👧‍👦".repeat(40)],
  ["half \ud83d", "half \ufffd"],
  ["a\r\nb\0", "a b"],
  ["'; drop table matches; -- {who} $&", "'; drop table matches; -- {who} $&"],
])("the name %j is kept as text by both transports", async (given, kept) => {
  const match = await createMatch(server, { game: "chillon", seats: ["human", "human"] }, { seated: false });
  await match.ok(null, "POST", "/seats/0", { name: given });
  expect([(await match.snapshot()).seats[0].name, (await connect(match)).snapshot.seats[0].name]).toEqual([kept, kept]);
});

test("a name cannot add markup to a match's page, which comes with a strict policy", async () => {
  const match = await createMatch(server, { game: "chillon", seats: ["human", "human"] }, { seated: false });
  await match.ok(null, "POST", "/seats/0", { name: '"><script>$`</script>' });
  const { text, headers } = await server.call("GET", `/m/${match.id}`);
  expect(text).toContain('content="With &#34;&#62;&#60;script&#62;$`&#60;/script&#62;. Take a seat');
  expect(headers.get("content-security-policy")).toMatch(/^default-src 'self';(?!.*unsafe)/);
  expect([
    headers.get("x-content-type-options"),
    headers.get("referrer-policy"),
    headers.get("x-frame-options"),
  ]).toEqual(["nosniff", "same-origin", "DENY"]);
});

test.each(library.current)("verify answers any spoiled record of $id with a reason, and never crashes", (game) => {
  const play = new SelfPlay(game, Array(seatsFor(game)).fill("normal"), "spoiled").playOut(30);
  for (const seat of play.run.seats) if (!play.run.outcome) play.perform({ seat, action: ["@resign"] });
  const record = play.record();
  const input = fc.record({ seat: fc.oneof(fc.integer({ min: -1, max: 7 }), anything), action: anything });
  const field = fc.constantFrom(
    "format",
    "game",
    "rulesVersion",
    "seats",
    "seed",
    "seedHash",
    "nonces",
    "actions",
    "outcome",
  );
  const spoiled = fc.oneof(
    fc.tuple(field, anything).map(([name, value]) => ({ ...record, [name]: value })),
    fc
      .tuple(fc.nat(record.actions.length - 1), input)
      .map(([at, wrong]) => ({ ...record, actions: record.actions.with(at, wrong) })),
  );
  const rejected = (bytes) => {
    let parsed;
    try {
      parsed = parseRecord(bytes);
    } catch (error) {
      return error instanceof CliError;
    }
    return firstDifference(parsed, library) !== null || JSON.stringify(parsed) === JSON.stringify(record);
  };
  fc.assert(
    fc.property(
      fc.oneof(
        spoiled.map((each) => Buffer.from(JSON.stringify(each))),
        fc.uint8Array(),
      ),
      rejected,
    ),
    RUNS,
  );
});
