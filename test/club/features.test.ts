import { readdirSync, readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { FEATURES } from "../../server/club/club.ts";
import { openSqlite } from "../../server/store/sqlite.ts";
import { SITE_OPERATIONS } from "../../shared/protocol/site.ts";
import { signUp } from "../kit/club.ts";
import { withStore } from "../kit/matches.ts";
import { ownFolder } from "../kit/server.ts";
import { ownSite } from "../kit/site.ts";

const SOURCES = readdirSync("server/club", { recursive: true })
  .filter((path) => path.endsWith(".ts"))
  .map((path) => ({ path, text: readFileSync(`server/club/${path}`, "utf8") }));
const OWNERS = new Map(
  Object.entries(FEATURES).flatMap(([folder, { personalData }]) => personalData.tables.map((table) => [table, folder])),
);
const TABLE_USE = /(?:selectFrom|insertInto|updateTable|deleteFrom|Join)\(\s*"(\w+)/g;

test("every table that names a person is in a feature's personal data", async () => {
  const store = await openSqlite(ownFolder());
  onTestFinished(() => store.close());
  const personal = (await store.db.introspection.getTables()).filter(({ columns }) =>
    columns.some(({ name }) => /^(userId|(player|from|organiser|admin|about|blocked)_id)$/.test(name)),
  );
  expect(personal.length).toBeGreaterThan(15);
  expect(personal.map(({ name }) => name).filter((name) => !OWNERS.has(name))).toEqual([]);
});

test("a feature's tables are queried only in its own queries", () => {
  const uses = SOURCES.flatMap(({ path, text }) => [...text.matchAll(TABLE_USE)].map(([, table]) => ({ path, table })));
  const owned = uses.filter(({ table }) => OWNERS.has(table));
  expect(new Set(owned.map(({ table }) => table)).size).toBeGreaterThan(20);
  expect(owned.filter(({ path, table }) => !path.startsWith(`${OWNERS.get(table)}/queries`))).toEqual([]);
});

test("every refusal of the club has a phrase, and every change spends a limit", () => {
  expect(SOURCES.filter(({ text }) => text.includes("new Refusal(")).map(({ path }) => path)).toEqual([]);
  const free = Object.entries(SITE_OPERATIONS).filter(([, { method, spends }]) => method !== "get" && !spends);
  // A game's tool only works something out.
  expect(free.map(([name]) => name)).toEqual(["tool"]);
});

test("an export has a player's seeks, challenges and holidays, and erasure leaves none of them open", async () => {
  const site = await ownSite();
  const [ada, ben] = [await signUp(site, "Ada"), await signUp(site, "Ben")];
  await ada.ok("POST", "/seeks", { game: "manor", seats: 3, clock: { kind: "days", days: 3 } });
  await ada.ok("POST", "/challenges", { name: "Ben", game: "chillon" });
  await ada.ok("PUT", "/me/holiday", { until: Date.now() + 60_000 });
  expect(await ada.ok("GET", "/me/data")).toMatchObject({
    seeks: [{ game: "manor", seats: 3 }],
    challenges: [{ from: "Ada", to: "Ben" }],
    holidays: [{}],
  });
  await ada.ok("POST", "/me/erase", { name: "Ada" });
  const holidays = await withStore(site, ({ db }) => db.selectFrom("holidays").selectAll().execute());
  expect([(await ben.ok("GET", "/me")).challenges, (await ben.ok("GET", "/hall")).seeks, holidays]).toEqual([
    [],
    [],
    [],
  ]);
});
