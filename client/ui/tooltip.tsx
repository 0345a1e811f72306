import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

const GAP_PX = 6;

/** Shows the `data-tip` of whatever is pointed at or tapped, beside it. Screen readers have the element's own name. */
export function Tooltip(): JSX.Element | null {
  const [subject, setSubject] = useState<HTMLElement | null>(null);
  const bubble = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    const follow = ({ target }: Event): void => {
      const element = (target as Element).closest<HTMLElement>("[data-tip]");
      // A card that shows all of its words needs no tip.
      const plain = (element?.querySelector(".card-words > span")?.clientWidth ?? 0) > 1;
      setSubject(plain ? null : element);
    };
    const dismiss = (): void => setSubject(null);
    const picked = ({ target }: Event): void => void ((target as Element).closest("[data-offer], .short") && dismiss());
    addEventListener("click", picked, true);
    addEventListener("pointerover", follow);
    addEventListener("keydown", dismiss);
    return () => {
      removeEventListener("pointerover", follow);
      removeEventListener("keydown", dismiss);
      removeEventListener("click", picked, true);
    };
  }, []);
  useLayoutEffect(() => {
    if (!subject || !bubble.current) return;
    const { left, width, top, bottom } = subject.getBoundingClientRect();
    const { offsetWidth, offsetHeight, style } = bubble.current;
    const centred = left + (width - offsetWidth) / 2;
    style.left = `${Math.max(GAP_PX, Math.min(centred, innerWidth - offsetWidth - GAP_PX))}px`;
    style.top = `${top < innerHeight / 2 ? bottom + GAP_PX : top - offsetHeight - GAP_PX}px`;
  });
  return subject?.isConnected ? (
    <p class="tooltip" ref={bubble} aria-hidden="true">
      {subject.dataset.tip}
    </p>
  ) : null;
}
