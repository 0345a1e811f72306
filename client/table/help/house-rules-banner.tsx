import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../app/language.ts";
import { recall, remember } from "../../app/storage.ts";
import { GLYPHS, IconButton } from "../../ui/controls.tsx";
import { useTable } from "../state/table-state.ts";
import { houseRulesIn } from "./house-rules.tsx";

/** Names a match's house rules until it is closed, since a spectator or a tournament's player has seen no lobby. */
export function HouseRulesBanner(): JSX.Element | null {
  const { game, session } = useTable();
  const { id, settings, status } = session.snapshot;
  const [closed, setClosed] = useState(() => recall(id).knowsHouseRules === true);
  const labels = houseRulesIn(game.entry, settings.options).map(({ label }) => label);
  if (closed || labels.length === 0 || status === "finished") return null;
  function close(): void {
    remember(id, (memory) => (memory.knowsHouseRules = true));
    setClosed(true);
  }
  return (
    <div class="banner house-banner">
      <span>
        <strong>{t("house.title")}:</strong> {labels.join(" · ")}
      </span>
      <IconButton outline={GLYPHS.close} label={t("close")} onClick={close} />
    </div>
  );
}
