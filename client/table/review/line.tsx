import type { JSX } from "preact";
import { nth } from "../../../shared/core/lists.ts";
import type { LineStep, Moment } from "../../../shared/protocol/club/review.ts";
import type { CardFace } from "../../kit/game.ts";
import { Chip } from "../../ui/pieces.tsx";
import { useTable } from "../state/table-state.ts";
import { words } from "./words.ts";

function useHand(): (secret: unknown) => CardFace[] {
  const { game, session } = useTable();
  return (secret) => game.client.hand?.(secret, session.snapshot.rulesVersion) ?? [];
}

/** The cards that the player held, which a small screen has no other room for. */
export function HandThen({ moment }: { moment: Moment }): JSX.Element | null {
  const { text } = useTable();
  const hand = useHand()(nth(moment.line, 0).view.secret);
  if (hand.length === 0) return null;
  return (
    <>
      <dt>{words("moments.hand")}</dt>
      <dd class="review-hand">
        {hand.map((face) => (
          <Chip icon={face.icon} word={text(face.title)} label={`${text(face.title)}: ${text(face.text)}`} />
        ))}
      </dd>
    </>
  );
}

function CardPlayed({ step }: { step: LineStep }): JSX.Element | null {
  const { text } = useTable();
  const handOf = useHand();
  // Cards also leave a hand without being played, as when a team falls short in Do or Die.
  if (step.action[0] !== "play") return null;
  const [before, after] = [handOf(step.view.secret), handOf(step.secretAfter)];
  const copies = (hand: CardFace[], face: CardFace): number =>
    hand.filter(({ title }) => text(title) === text(face.title)).length;
  const card = before.find((face) => copies(after, face) < copies(before, face));
  // Some games give a card's own text in the action's words, or as the reason for playing it.
  if (!card || [step.detail.phrase, step.reason].some((said) => text(said).includes(text(card.text)))) return null;
  return <span class="quiet">{words("line.card", { card: text(card.title), does: text(card.text) })}</span>;
}

/** The better turn, action by action. Picking one puts the board where it would then have stood. */
export function Line({ moment }: { moment: Moment }): JSX.Element {
  const { timeline, text } = useTable();
  const { line } = moment;
  const reasons = line.map(({ reason }) => text(reason));
  const firstUnsure = line.findIndex(({ sure }) => !sure);
  return (
    <ol class="review-line">
      {line.map((step, at) => (
        <li>
          {at === firstUnsure && <p class="quiet">{words("line.unsure")}</p>}
          <button
            type="button"
            aria-pressed={timeline.moment.value?.line[0] === step}
            onClick={() => timeline.show({ ...moment, line: line.slice(at) })}
          >
            <span>{text(step.detail.phrase)}</span>
            <CardPlayed step={step} />
            {reasons.indexOf(nth(reasons, at)) === at && <span class="quiet">{reasons[at]}</span>}
          </button>
        </li>
      ))}
    </ol>
  );
}
