import type { JSX } from "preact";
import { t } from "../../app/language.ts";
import { Choice, Toggle } from "../../ui/controls.tsx";
import { useTable } from "../state/table-state.ts";
import { setTastes, SPEEDS, tastes, type Speed } from "../state/tastes.ts";

/** A bot's pause in milliseconds. */
const BOT_PACES: Record<Speed, number> = { normal: 900, fast: 300, fastest: 0 };

const speeds = Object.keys(SPEEDS) as Speed[];

function BotSpeed(): JSX.Element {
  const { session, notices } = useTable();
  const { botPaceMs } = session.snapshot.settings;
  const change = (speed: Speed): void => {
    setTastes({ botPaceMs: BOT_PACES[speed] });
    session.ask("pace", { botPaceMs: BOT_PACES[speed] }).catch(notices.fail);
  };
  return (
    <Choice
      label={t("speed.bots")}
      value={speeds.find((speed) => BOT_PACES[speed] <= botPaceMs) ?? "fastest"}
      options={speeds.map((speed) => [speed, t(`speed.${speed}`)])}
      onChange={change}
    />
  );
}

function StandingOrders(): JSX.Element | null {
  const { session, notices, text } = useTable();
  const orders = Object.entries(session.snapshot.orders);
  if (orders.length === 0) return null;
  return (
    <div role="group" aria-label={t("orders.label")}>
      {orders.map(([order, given]) => (
        <Toggle
          key={order}
          label={text({ key: `order.${order}` })}
          checked={given}
          onChange={(active) => session.ask("order", { order, active }).catch(notices.fail)}
        />
      ))}
    </div>
  );
}

/** `playing` is false for a viewer who has no seat to speak for. */
export function PaceSettings({ playing }: { playing: boolean }): JSX.Element {
  const { seats } = useTable().session.snapshot;
  const people = seats.filter(({ kind }) => kind === "human").length;
  return (
    <>
      <div class="pair">
        <Choice
          label={t("speed.label")}
          value={tastes.value.speed}
          options={speeds.map((speed) => [speed, t(`speed.${speed}`)])}
          onChange={(speed) => setTastes({ speed })}
        />
        {playing && people === 1 && seats.length > 1 && <BotSpeed />}
      </div>
      {playing && <StandingOrders />}
    </>
  );
}
