import { t } from "../text";
import { Switch } from "../ui/fields";
import { keepFiles } from "./keep";
import { alwaysOnDevice } from "./state";

function choose(on: boolean) {
  alwaysOnDevice.value = on;
  if (!on) return;
  keepFiles();
  // Some browsers ask the player about this, so it waits for someone who relies on it.
  navigator.storage?.persist?.().catch(() => {});
}

export function AlwaysOnDevice() {
  return (
    <Switch label={t("device.always")} hint={t("device.always.hint")} value={alwaysOnDevice.value} onChange={choose} />
  );
}
