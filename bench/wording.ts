import { percent, type Share } from "../server/bots/intervals.ts";

export const shareInWords = ({ count, of, value, low, high }: Share): string =>
  `${count} of ${of}, ${percent(value)} (${percent(low)} to ${percent(high)})`;
