import { refuse, refuseField } from "../../platform/refusals.ts";

/** Stands wherever an erased player's name was. */
export const FORMER_PLAYER = "A former player";

/** Names that differ only in case, Unicode form, spacing or invisible marks fold to the same text. */
export function foldName(name: string): string {
  const visible = name.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  return visible.toLowerCase().toUpperCase().toLowerCase().normalize("NFKC").replace(/\s+/gu, " ").trim();
}

/** A guest's name that is also a player's gets this after it. */
export const GUEST_MARK = " (guest)";

export function checkName(name: string): void {
  const folded = foldName(name);
  if (!/[\p{L}\p{N}\p{So}]/u.test(folded)) throw refuseField("name", "nameBlank");
  if (folded === foldName(FORMER_PLAYER) || folded.endsWith(GUEST_MARK)) throw refuse("conflict", "nameReserved");
}
