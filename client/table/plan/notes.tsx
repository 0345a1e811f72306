import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import { t } from "../../app/language.ts";
import type { MatchLink } from "../../net/link.ts";
import { Problem } from "../../ui/loading.tsx";
import { useTable } from "../state/table-state.ts";
import { Notepad } from "./notepad.ts";

/** So that what could not be saved yet outlasts its tab. */
const notepads = new WeakMap<MatchLink, Notepad>();

function notepadOf(link: MatchLink): Notepad {
  const known = notepads.get(link);
  if (known) return known;
  const notepad = new Notepad(link);
  notepads.set(link, notepad);
  return notepad;
}

/** Sends unsaved notes when the connection is back, and warns before they are lost, whichever tab is open. */
export function NotesKeeper(): null {
  const { session } = useTable();
  const notepad = notepadOf(session.connection);
  const [isUnsaved, online] = [notepad.isUnsaved.value, session.online.value];
  useEffect(() => void (online && notepad.isUnsaved.peek() && notepad.sync()), [notepad, online]);
  useEffect(() => {
    const warn = (event: Event): void => event.preventDefault();
    if (isUnsaved) addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [isUnsaved]);
  return null;
}

export function Notes(): JSX.Element {
  const { session } = useTable();
  const notepad = notepadOf(session.connection);
  const [text, problem, online] = [notepad.text.value, notepad.problem.value, session.online.value];
  const isUnsaved = notepad.isUnsaved.value;
  useEffect(() => {
    const sync = (): void => void notepad.sync();
    if (online) sync();
    document.addEventListener("visibilitychange", sync);
    return () => document.removeEventListener("visibilitychange", sync);
  }, [notepad, online]);
  return (
    <label class="field notes">
      <span>
        {t("notes")} · {t(isUnsaved ? "notes.unsaved" : "notes.private")}
      </span>
      <textarea
        dir="auto"
        rows={5}
        maxLength={LIMITS.noteLength}
        disabled={text === null}
        value={text ?? ""}
        onInput={(event) => notepad.type(event.currentTarget.value)}
        onFocus={() => void notepad.sync()}
        onBlur={() => isUnsaved && void notepad.sync()}
      />
      <Problem text={problem} />
    </label>
  );
}
