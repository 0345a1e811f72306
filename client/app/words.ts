import { must } from "../../shared/core/lists.ts";
import type { Catalogue, Param } from "../../shared/core/phrase.ts";
import type { Translate } from "../../shared/core/translate.ts";
import { language, withCatalogue, type Language } from "./language.ts";

/** A catalogue that only some pages load. `say` works as `t` does, once `load` has finished. */
export function laterWords<Key extends string>(
  catalogues: Record<Language, () => Promise<{ default: Catalogue }>>,
): { load: () => Promise<void>; say: (key: Key, params?: Record<string, Param>) => string } {
  let translate: Translate | undefined;
  return {
    load: async () => void (translate ??= withCatalogue((await catalogues[language]()).default)),
    say: (key, params) => must(translate)({ key, params }),
  };
}
