import { IntlMessageFormat } from "intl-messageformat";
import type { Catalogue, Param, Phrase } from "./phrase.ts";

export type NameOf = (seat: number) => string;
export type Translate = (phrase: Phrase, nameOf?: NameOf) => string;

/** The first catalogue that has a key wins. Parameters are inserted as text and never parsed. */
export function translator(language: string, catalogues: readonly Catalogue[]): Translate {
  const compiled = new Map<string, IntlMessageFormat>();
  const lists = new Intl.ListFormat(language);

  function fill(param: Param, nameOf: NameOf): string | number {
    if (typeof param !== "object") return param;
    if (Array.isArray(param)) return lists.format(param.map((item) => String(fill(item, nameOf))));
    return "key" in param ? translate(param, nameOf) : nameOf(param.seat);
  }

  function translate({ key, params = {} }: Phrase, nameOf: NameOf = (seat) => `#${seat + 1}`): string {
    let format = compiled.get(key);
    if (!format) {
      const message = catalogues.find((catalogue) => Object.hasOwn(catalogue, key))?.[key];
      if (message === undefined) throw new Error(`No message "${key}" in ${language}`);
      format = new IntlMessageFormat(message, language, undefined, { ignoreTag: true });
      compiled.set(key, format);
    }
    const values = Object.entries(params).map(([name, param]) => [name, fill(param, nameOf)] as const);
    return String(format.format(Object.fromEntries(values)));
  }

  return translate;
}
