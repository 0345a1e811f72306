import type { JSX } from "preact";
import { t } from "../../app/language.ts";
import { prefer, preferences } from "../../app/storage.ts";
import { GLYPHS, IconButton, Toggle } from "../../ui/controls.tsx";
import { setTastes, tastes } from "../state/tastes.ts";
import { wakeAudio } from "./listen.ts";

function setSound(sound: boolean): void {
  prefer({ sound });
  wakeAudio();
}

export function MuteButton(): JSX.Element {
  const { sound } = preferences.value;
  return (
    <IconButton
      outline={sound ? GLYPHS.sound : GLYPHS.muted}
      label={t(sound ? "sound.off" : "sound.on")}
      onClick={() => setSound(!sound)}
    />
  );
}

export function SoundSettings(): JSX.Element {
  const { volume, ambience } = tastes.value;
  const change = (changes: Parameters<typeof setTastes>[0]): void => {
    setTastes(changes);
    setSound(true);
  };
  return (
    <>
      <label class="toggle volume">
        {t("sound.volume")}
        <input
          type="range"
          min={0}
          max={1}
          step={0.05}
          value={preferences.value.sound ? volume : 0}
          onInput={(event) => change({ volume: event.currentTarget.valueAsNumber })}
        />
      </label>
      <Toggle
        label={t("sound.ambience")}
        checked={ambience}
        onChange={(on) => (on ? change({ ambience: true }) : setTastes({ ambience: false }))}
      />
    </>
  );
}
