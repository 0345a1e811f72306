import { stringify } from "csv-stringify/sync";
import { refuse } from "../../platform/refusals.ts";
import type { Download } from "../../platform/routes.ts";
import type { Summary, View } from "./view.ts";

const CALENDAR_HOURS = 3;

/** The title's letters and digits, which every file system takes. */
function filenameOf({ title }: Summary, extension: string): string {
  const words = title.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "tournament";
  return `${[...words].slice(0, 50).join("")}.${extension}`;
}

/** The mark at its start makes a spreadsheet read UTF-8, and a name that begins like a formula is kept as text. */
export function standingsCsv(view: View): Download {
  const columns = ["place", "name", "points", "played", "opposition", "forfeits", "luck"];
  const text = stringify(view.standings, {
    columns,
    header: true,
    bom: true,
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: "windows",
  });
  return { filename: filenameOf(view, "csv"), text };
}

export async function calendarOf(summary: Summary, site: URL): Promise<Download> {
  const { id, title, startAt } = summary;
  if (startAt === null) throw refuse("conflict", "noStartTime");
  const { createEvent } = await import("ics");
  const [url, duration] = [new URL(`t/${id}`, site).href, { hours: CALENDAR_HOURS }];
  const { value, error } = createEvent({
    uid: `${id}@${site.hostname}`,
    productId: "postern",
    title,
    description: url,
    start: startAt,
    duration,
  });
  if (!value) throw new Error("The calendar could not be written", { cause: error });
  return { filename: filenameOf(summary, "ics"), text: value };
}
