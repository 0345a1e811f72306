import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { must } from "../../shared/core/lists.ts";
import { t } from "../app/language.ts";
import { GLYPHS, IconButton } from "./controls.tsx";
import { DOUBLE_MS, stillUnderPress } from "./gestures.ts";

/** A modal dialog. The browser keeps focus inside it, and Escape closes it. */
export function Dialog({
  title,
  wide,
  onClose,
  children,
}: {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const openedAt = useMemo(() => performance.now(), []);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={wide ? "wide" : undefined}
      aria-label={title}
      onCancel={onClose}
      onClick={(event) => event.target === dialog.current && event.timeStamp > openedAt + DOUBLE_MS && onClose()}
    >
      <header>
        <h2>{title}</h2>
        <IconButton outline={GLYPHS.close} label={t("close")} onClick={onClose} />
      </header>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}

/** A button that agrees to something. The gesture that raised the question cannot press it. */
export function Agree({
  onClick,
  children,
  ...marks
}: {
  onClick: () => void;
  children: ComponentChildren;
  "data-confirm"?: string;
}): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const [ready, setReady] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setReady(true), stillUnderPress(must(button.current)));
    return () => clearTimeout(timer);
  }, []);
  const press = ({ detail }: MouseEvent): void => {
    const byKeyboard = detail === 0;
    if (ready || byKeyboard) onClick();
  };
  return (
    <button type="button" class="primary" ref={button} aria-disabled={!ready} onClick={press} {...marks}>
      {children}
    </button>
  );
}

export function Question({ text, answer }: { text: string; answer: (yes: boolean) => void }): JSX.Element {
  return (
    <Dialog title={t("confirm.title")} onClose={() => answer(false)}>
      <p>{text}</p>
      <div class="row">
        <Agree onClick={() => answer(true)}>{t("confirm.yes")}</Agree>
        <button type="button" onClick={() => answer(false)}>
          {t("confirm.no")}
        </button>
      </div>
    </Dialog>
  );
}
