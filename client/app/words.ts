import { must } from "../../shared/core/lists.ts";
import type { Param } from "../../shared/core/phrase.ts";
import type { Translate } from "../../shared/core/translate.ts";
import { loadCatalogue } from "./catalogues.ts";
import { language, withCatalogue } from "./language.ts";

/** A catalogue that only some pages load. `say` works as `t` does, once `load` has finished. */
export function laterWords<Key extends string>(
  folder: string,
): { load: () => Promise<void>; say: (key: Key, params?: Record<string, Param>) => string } {
  let translate: Translate | undefined;
  return {
    load: async () => void (translate ??= withCatalogue(await loadCatalogue(folder, language))),
    say: (key, params) => must(translate)({ key, params }),
  };
}
