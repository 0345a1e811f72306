import type { ComponentChildren, JSX } from "preact";
import { useGo } from "../../app/address.ts";
import { Act } from "../../ui/forms.tsx";

interface GoProps {
  label: ComponentChildren;
  /** Gives the path to go to. */
  to: () => Promise<string>;
  question?: string;
  look?: "primary" | "plain";
}

/** A button that makes a match, and goes there. */
export function Go({ to, ...button }: GoProps): JSX.Element {
  const go = useGo();
  return <Act {...button} job={() => to().then(go)} />;
}
