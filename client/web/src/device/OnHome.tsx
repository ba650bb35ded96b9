import { useEffect } from "preact/hooks";
import { QuietWay } from "../home/QuietWay";
import { site } from "../site";
import { t } from "../text";
import { loadProgram } from "./load";
import { alwaysOnDevice, readyOffline } from "./state";

/** A server that has not answered by now may be out of reach. */
const patienceMs = 700;

const warmUp = () =>
  loadProgram().then(
    (program) => program.warmUp(),
    () => {},
  );

function standing(): string {
  if (alwaysOnDevice.value) return t("device.alwaysLine");
  return t(readyOffline.value ? "home.deviceReady" : "home.device");
}

/** Leads to play on this device. It also gets the program going if the next tap will need it. */
export function DeviceWay() {
  const known = site.value !== null;
  useEffect(() => {
    if (!readyOffline.peek() && !alwaysOnDevice.peek()) return;
    const atOnce = alwaysOnDevice.peek() || !navigator.onLine;
    if (known && !atOnce) return;
    const timer = setTimeout(warmUp, atOnce ? 0 : patienceMs);
    return () => clearTimeout(timer);
  }, [known]);
  return <QuietWay href="offline" icon="phone" title={t("home.deviceTitle")} text={standing()} />;
}
