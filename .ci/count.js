// Fails unless the reports that it is given hold every test file once, and every test in them has passed.
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";

const files = process.argv.slice(2).flatMap((report) => JSON.parse(readFileSync(report, "utf8")).testResults);
const tests = files.flatMap(({ assertionResults }) => assertionResults);
const written = readdirSync("test", { recursive: true }).filter((file) => file.endsWith(".test.ts"));
const faults = [
  ...written
    .filter((file) => files.filter(({ name }) => name === resolve("test", file)).length !== 1)
    .map((file) => `test/${file} did not run exactly once`),
  ...tests.filter(({ status }) => status !== "passed").map(({ fullName, status }) => `${status}: ${fullName}`),
];
for (const fault of faults) console.error(fault);
console.log(`${tests.filter(({ status }) => status === "passed").length} passed, ${faults.length} failed`);
process.exit(faults.length > 0 ? 1 : 0);
