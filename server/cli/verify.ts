import { readFileSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { recordSchema, type MatchRecord } from "../../shared/protocol/record.ts";
import { firstDifference } from "../engine/record.ts";
import { CliError } from "./cli-error.ts";
import { library } from "./library.ts";

export function parseRecord(bytes: Uint8Array): MatchRecord {
  let json: unknown;
  try {
    // Editors add a byte-order mark, and Windows PowerShell saves as UTF-16. The mark says which it is.
    json = JSON.parse(legacyHookDecode(bytes, "utf-8"));
  } catch (error) {
    throw new CliError(`The file is not JSON: ${JSON.stringify((error as Error).message)}`);
  }
  const { data, error } = recordSchema.safeParse(json);
  if (data) return data;
  const issue = error.issues[0];
  throw new CliError(
    `The file is not a match record: ${[issue?.path.join("."), issue?.message].filter(Boolean).join(": ")}`,
  );
}

export function verify(file: string): void {
  let bytes: Uint8Array;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    throw new CliError(`Cannot read ${file} (${(error as NodeJS.ErrnoException).code}).`);
  }
  const record = parseRecord(bytes);
  const difference = firstDifference(record, library);
  if (difference) throw new CliError(`The record does not hold. ${difference}`);
  const { actions, dice, outcome } = record;
  const winners = outcome.winners.length > 0 ? `seat ${outcome.winners.join(", ")}` : "nobody";
  console.log(
    `The record holds: ${actions.length} actions and ${dice.length} dice follow from the seed. Won by ${winners} (${outcome.reason}).`,
  );
}
