import { describe, expect, test } from "vitest";
import { foldName } from "../../server/club/players/names.ts";
import { sharedSite } from "../kit/site.ts";
import { identityTests } from "./identity.ts";

describe("on SQLite", () => {
  const server = sharedSite();
  identityTests(() => [server, server]);
});

test("names that look alike fold together, and others stay apart", () => {
  expect(new Set(["Ada", "ADA", "Ａｄａ", "A\u200bda"].map(foldName)).size).toBe(1);
  expect(new Set(["ΟΔΥΣΣΕΥΣ", "οδυσσευς"].map(foldName)).size).toBe(1);
  expect(new Set(["Jörg", "Jorg", "نور", "李明"].map(foldName)).size).toBe(4);
});
