import type { Path } from "../../shared/core/offers.ts";

export const samePath = (a: Path | null, b: Path | null): boolean => JSON.stringify(a) === JSON.stringify(b);

export const startsWith = (path: Path, start: Path): boolean => start.every((word, index) => path[index] === word);
