import { once } from "node:events";
import { resolve } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { randomHex } from "../../server/platform/tokens.ts";
import { openPostgres } from "../../server/store/postgres.ts";
import { openSqlite } from "../../server/store/sqlite.ts";
import { range } from "../../shared/core/lists.ts";
import { seededRandom } from "../../shared/core/random.ts";
import { addPlayers } from "../kit/club.ts";
import { createMatch } from "../kit/matches.ts";
import { persist } from "../kit/players.ts";
import { findProgram, needing } from "../kit/programs.ts";
import { webhookReceiver } from "../kit/receivers.ts";
import { LONG, POSTERN, TestServer } from "../kit/server.ts";
import { startPostgres, withPostgres } from "../kit/services.ts";
import { POSTGRES_FAULTS, storeLink } from "../kit/store-link.ts";
import { clubSession } from "./sessions/club.ts";
import { matchSession } from "./sessions/match.ts";

// One call to the store fails, in a session that uses every route of a match, or every route and job of the club. The store must then hold all that was
// acknowledged, once. Another connection, which sees only what is committed, checks that after each session, and
// again after a kill. The long round does this for every call of the session, and SWEPT_CALLS for so many.

const SAMPLE = Number(process.env.SWEPT_CALLS ?? 2);
const SESSIONS = { match: matchSession, club: clubSession };
const casesOf = (kinds) => kinds.flatMap((kind) => Object.keys(SESSIONS).map((part) => [part, kind]));
const SESSIONS_PER_KILL = 20;
const NEVER = 1e6;

/** The link to PostgreSQL gives up after a second, which a busy machine can reach with no fault at all. */
const patient = (server) => ({ call: (...request) => persist(() => server.call(...request)) });

/** `trap.arm(kind, call)` sets the fault, and `trap.disarm()` gives how many calls it still had to go. */
async function sweep(server, witness, trap, part, kind) {
  const [audits, receiver] = [[], await webhookReceiver()];
  server.env.NOTICE_HOSTS = receiver.host;
  await server.restart();
  async function run(call) {
    const aside = await createMatch(patient(server), { game: "chillon", seats: ["human", "human"] });
    const [admin] = await addPlayers(server, [`Admin ${randomHex(4)}`], { admin: true });
    await trap.arm(kind, call);
    const audit = await SESSIONS[part](server, { aside, admin, witness, receiver });
    const left = await trap.disarm();
    audits.push((on) => audit(on).catch((cause) => Promise.reject(new Error(`Call ${call} was ${kind}`, { cause }))));
    await audits.at(-1)(witness);
    if (audits.length === SESSIONS_PER_KILL) await killAndAudit();
    return left;
  }
  async function killAndAudit() {
    await server.restart();
    for (const audit of audits.splice(0)) await audit(witness);
  }
  const calls = NEVER - (await run(NEVER));
  expect(calls).toBeGreaterThan(50);
  const random = seededRandom(`sweep ${part} ${kind}`);
  for (const call of LONG ? range(calls) : range(SAMPLE).map(() => random.int(calls))) await run(call + 1);
  await killAndAudit();
  if (LONG) console.log(`${part}, ${kind}: ${calls} calls`);
}

/** The long round makes more matches than one address may. */
const ENV = { BOT_THREADS: "0", NOTICE_DELAY_S: "0", RATE_LIMIT: LONG ? "off" : "on" };
const SLOW = { timeout: 3_600_000 };

needing(findProgram(["prlimit"]), "prlimit, from util-linux, is needed to fill the store.")("SQLite", () => {
  const command = [process.execPath, "--import", resolve("test/faults/sqlite-faults.js"), POSTERN, "serve"];
  const server = new TestServer({ ...ENV }, command, { stdio: ["pipe", "pipe", "pipe", "ipc"] });
  let witness;
  beforeAll(async () => void (witness = await openSqlite((await server.start()).dataDir)));
  afterAll(() => witness.close().then(() => server.stop()));

  async function tell(message) {
    server.process.send(message);
    return (await once(server.process, "message"))[0].left;
  }

  test.each(casesOf(["locked", "full", "cut", "unanswered", "fatal", "fatal once done"]))(
    "the %s loses nothing when any one call is %s",
    SLOW,
    (part, kind) =>
      sweep(server, witness, { arm: (kind, call) => tell({ kind, call }), disarm: () => tell({}) }, part, kind),
  );
});

withPostgres()("PostgreSQL", () => {
  let postgres, link, server, witness;
  beforeAll(async () => {
    postgres = await startPostgres();
    link = await storeLink(postgres);
    server = await TestServer.start({ ...ENV, DATABASE_URL: link.url });
    witness = await openPostgres(postgres.url);
  });
  afterAll(async () => {
    await witness?.close();
    for (const each of [server, link, postgres]) await each?.stop();
  });

  let left;
  const trap = {
    arm(kind, call) {
      left = call;
      link.arm(kind, () => --left === 0);
    },
    async disarm() {
      link.disarm();
      await link.settled;
      return left;
    },
  };

  test.each(casesOf(Object.keys(POSTGRES_FAULTS)))(
    "the %s loses nothing when any one query is %s",
    SLOW,
    (part, kind) => sweep(server, witness, trap, part, kind),
  );
});
