import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { postern } from "../kit/server.ts";
import { clubReleaseTests } from "./4294d82.ts";
import { firstReleaseTests, SAVED } from "./7cc64ee.ts";

describe("a database of 7cc64ee", () => firstReleaseTests(() => undefined));
describe("the same, with its snapshots lost", () => firstReleaseTests((db) => db.exec("delete from snapshots")));
describe("a database of 4294d82", () => clubReleaseTests(() => undefined));

test.each(readdirSync(`${SAVED}/records`))("the record %s verifies", async (file) => {
  expect((await postern(["verify", `${SAVED}/records/${file}`])).code).toBe(0);
});
