import type { JSX } from "preact";
import { Field } from "../../ui/forms.tsx";
import { club } from "../club/words.ts";

export function NewPassword(): JSX.Element {
  return (
    <Field
      label={club("password.new")}
      name="password"
      type="password"
      autocomplete="new-password"
      minLength={8}
      required
    />
  );
}
