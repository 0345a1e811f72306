const graphemes = new Intl.Segmenter();

/** Control characters, line breaks, and the marks that would reorder the text around a name. */
const DISRUPTIVE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu;
const VISIBLE = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}]/u;

/** A grapheme can be stacked without end, so code units have a bound too. The longest emoji has 15. */
const UNITS_PER_GRAPHEME = 16;

/** A user's text as one well-formed, trimmed line. It is empty if nothing in it would show. */
export function tidy(text: string): string {
  const line = text.toWellFormed().replace(DISRUPTIVE, " ").trim();
  return VISIBLE.test(line) ? line : "";
}

/** Each segment holds a copy of the whole text, so they are counted only as far as the limit, and not kept. */
export function fits(text: string, maxGraphemes: number): boolean {
  if (text.length <= maxGraphemes) return true;
  if (text.length > maxGraphemes * UNITS_PER_GRAPHEME) return false;
  const segments = graphemes.segment(text)[Symbol.iterator]();
  for (let count = 0; count <= maxGraphemes; count++) if (segments.next().done) return true;
  return false;
}

/** At most so many characters as a reader counts them. A field's `maxlength` counts code units, and cuts emoji apart. */
export function clipped(text: string, most: number): string {
  return [...graphemes.segment(text)]
    .slice(0, most)
    .map(({ segment }) => segment)
    .join("");
}
