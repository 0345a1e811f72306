import type { JSX } from "preact";
import type { LoadedGame } from "../kit/loaded.tsx";
import { Prose } from "../ui/prose.tsx";

export function Rules({ game: { entry, client, translate } }: { game: LoadedGame }): JSX.Element {
  return (
    <>
      {Object.entries(client.pages ?? {}).map(([name, { title }]) => (
        <p key={name}>
          <a class="button" href={`g/${entry.id}/${name}`} target="_blank">
            {translate(title)}
          </a>
        </p>
      ))}
      <Prose load={() => client.rules()} />
    </>
  );
}
