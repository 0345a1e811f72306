/** Something to say, before it has a language: a key in a message catalogue, and what fills its gaps. */
export interface Phrase {
  key: string;
  params?: Record<string, Param>;
}

/** `{seat}` becomes that player's name, a nested phrase is translated, and a list is joined with "and". */
export type Param = string | number | { seat: number } | Phrase | Param[];

/** Messages in ICU syntax, by key. */
export type Catalogue = Readonly<Record<string, string>>;

export type Say<C> = (key: keyof C & string, params?: Record<string, Param>) => Phrase;

/** A maker of phrases that accepts only the keys of one catalogue: `const say = phrasesOf<typeof en>()`. */
export function phrasesOf<C>(): Say<C> {
  return (key, params) => (params ? { key, params } : { key });
}
