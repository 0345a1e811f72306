import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Question } from "./dialog.tsx";
import { Problem, useJob } from "./loading.tsx";

interface FormProps {
  submit: string;
  /** Gets each field's text by its name. It may answer with words to show. */
  onSubmit: (field: (name: string) => string) => Promise<unknown>;
  children?: ComponentChildren;
}

/** A form that sends one request at a time, and says what came of it. */
export function Form({ submit, onSubmit, children }: FormProps): JSX.Element {
  const { busy, problem, run } = useJob();
  const [answer, setAnswer] = useState<unknown>(null);
  function send(event: Event): void {
    event.preventDefault();
    const data = new FormData(event.currentTarget as HTMLFormElement);
    setAnswer(null);
    run(() => onSubmit((name) => (data.get(name) as string | null) ?? "").then(setAnswer));
  }
  return (
    <form class="form" onSubmit={send}>
      {children}
      <Problem text={problem} />
      {typeof answer === "string" && <p role="status">{answer}</p>}
      <button type="submit" class="primary" disabled={busy}>
        {submit}
      </button>
    </form>
  );
}

interface FieldProps {
  label: string;
  name: string;
  type?: "password" | "email" | "url" | "number" | "date" | "datetime-local";
  defaultValue?: string;
  required?: boolean;
  autocomplete?: string;
  minLength?: number;
  min?: number | string;
  max?: number | string;
}

export function Field({ label, type, ...rest }: FieldProps): JSX.Element {
  // Preact's types want to know which kind of input it is.
  const kind = { type: type ?? "text" } as { type: "text" };
  return (
    <label class="field">
      <span>{label}</span>
      <input {...kind} dir="auto" {...rest} />
    </label>
  );
}

interface ActProps {
  label: ComponentChildren;
  job: () => Promise<unknown>;
  /** Asked first. */
  question?: string;
  look?: "primary" | "plain";
}

/** A button that sends one request, and says why if it fails. */
export function Act({ label, job, question, look }: ActProps): JSX.Element {
  const { busy, problem, run } = useJob();
  const [asking, setAsking] = useState(false);
  const answer = (yes: boolean): void => {
    setAsking(false);
    if (yes) run(job);
  };
  return (
    <>
      <button
        type="button"
        class={look === "primary" ? "primary" : look && "plain"}
        disabled={busy}
        onClick={() => (question ? setAsking(true) : run(job))}
      >
        {label}
      </button>
      <Problem text={problem} />
      {asking && question && <Question text={question} answer={answer} />}
    </>
  );
}
