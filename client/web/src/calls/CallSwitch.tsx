import { useState } from "preact/hooks";
import { t } from "../text";
import { Switch } from "../ui/fields";
import { calledAs } from "./called";
import { obstacle } from "./obstacle";
import { turnOff, turnOn } from "./subscription";

/** Turns this device's notices on and off, or says why it can have none. */
export function CallSwitch() {
  const [wanted, setWanted] = useState<boolean | null>(null);
  const why = obstacle();
  if (why) {
    return (
      <p class="setting">
        <span>
          {t("calls.switch")}
          <small>{t(`calls.needs.${why}`)}</small>
        </span>
      </p>
    );
  }
  function change(on: boolean) {
    if (wanted !== null) return;
    setWanted(on);
    (on ? turnOn() : turnOff()).finally(() => setWanted(null));
  }
  return (
    <Switch
      label={t("calls.switch")}
      hint={t("calls.hint")}
      value={wanted ?? calledAs.value !== ""}
      onChange={change}
    />
  );
}
