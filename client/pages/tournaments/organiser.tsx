import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Tournament } from "../../../shared/protocol/club/tournaments.ts";
import { isolate } from "../../app/language.ts";
import { playerName, site } from "../../app/site.ts";
import { server } from "../../net/api.ts";
import { Choice } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Act, Field, Form } from "../../ui/forms.tsx";
import { Await, useLoad } from "../../ui/loading.tsx";
import { Section } from "../club/parts.tsx";
import { club } from "../club/words.ts";
import { listGames } from "../games.ts";
import { RoundsField, TournamentForm } from "./form.tsx";

type Props = { tournament: Tournament };

export function mayOrganise({ organiser }: Tournament): boolean {
  return organiser === playerName() || site.value.you?.admin === true;
}

function Edit({ tournament, onClose }: Props & { onClose: () => void }): JSX.Element {
  const { id, status, format, title, fixedRounds, bracket } = tournament;
  const hasRounds = format === "swiss" && bracket === null;
  const games = useLoad(listGames, []);
  const save = (changes: object): Promise<void> =>
    server()
      .call("editTournament", { ...changes, id })
      .then(onClose);
  return (
    <Dialog title={club("edit")} onClose={onClose}>
      {status === "open" ? (
        <Await load={games}>
          {(listed) => <TournamentForm games={listed} existing={tournament} onSubmit={save} />}
        </Await>
      ) : (
        <Form
          submit={club("save")}
          onSubmit={(field) =>
            save({ title: field("title"), ...(hasRounds && { rounds: Number(field("rounds")) || null }) })
          }
        >
          <Field label={club("organise.title")} name="title" defaultValue={title} required />
          {hasRounds && <RoundsField rounds={fixedRounds} />}
        </Form>
      )}
    </Dialog>
  );
}

function Removal({ tournament: { id, entrants }, onClose }: Props & { onClose: () => void }): JSX.Element {
  const names = entrants.flatMap(({ name, withdrawn }) => (withdrawn ? [] : name));
  const [name, setName] = useState(names[0] ?? "");
  return (
    <Dialog title={club("remove")} onClose={onClose}>
      <p>{club("remove.lead")}</p>
      <Form
        submit={club("remove.who", { who: isolate(name) })}
        onSubmit={() => server().call("removeEntrant", { id, name }).then(onClose)}
      >
        <Choice
          label={club("column.player")}
          value={name}
          options={names.map((each) => [each, each])}
          onChange={setName}
        />
      </Form>
    </Dialog>
  );
}

export function Organiser({ tournament }: Props): JSX.Element {
  const { id, status, title, entrants, announcements } = tournament;
  const [dialog, setDialog] = useState<"edit" | "remove" | null>(null);
  const present = entrants.filter(({ withdrawn }) => !withdrawn);
  const canStart = present.filter(({ checkedIn }) => checkedIn).length >= 2;
  const close = (): void => setDialog(null);
  return (
    <Section title={club("organiser")}>
      {status === "open" && !canStart && <p class="quiet">{club("start.tooFew")}</p>}
      {status === "open" && canStart && (
        <Act
          look="primary"
          label={club("start")}
          question={club("start.sure")}
          job={() => server().call("start", { id })}
        />
      )}
      <Form
        key={announcements[0]?.at}
        submit={club("announce")}
        onSubmit={(field) => server().call("tellEntrants", { id, text: field("text") })}
      >
        <Field label={club("admin.announcement")} name="text" required />
      </Form>
      {status !== "finished" && (
        <div class="row">
          <button type="button" onClick={() => setDialog("edit")}>
            {club("edit")}
          </button>
          {present.length > 0 && (
            <button type="button" class="plain" onClick={() => setDialog("remove")}>
              {club("remove")}
            </button>
          )}
          <Act
            look="plain"
            label={club("cancel")}
            question={club("cancel.sure", { title: isolate(title), status })}
            job={() => server().call("cancelTournament", { id })}
          />
        </div>
      )}
      {dialog === "edit" && <Edit tournament={tournament} onClose={close} />}
      {dialog === "remove" && <Removal tournament={tournament} onClose={close} />}
    </Section>
  );
}
