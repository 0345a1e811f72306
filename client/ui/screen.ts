/** Whether the table is laid out for a phone. The style sheets use the same width. */
export const isNarrow = (): boolean => matchMedia("(max-width: 56.25em)").matches;
