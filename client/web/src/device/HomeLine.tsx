import { useEffect } from "preact/hooks";
import { site } from "../site";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import { alwaysOnDevice, loadProgram } from "./state";

/** A server that has not answered by now may be out of reach. */
const patienceMs = 700;

const warmUp = () =>
  loadProgram().then(
    (program) => program.warmUp(),
    () => {},
  );

/** The home page's one line about play on this device. It also gets the program going if the next tap will need it. */
export function HomeLine() {
  const known = site.value !== null;
  useEffect(() => {
    const atOnce = alwaysOnDevice.peek() || !navigator.onLine;
    if (known && !atOnce) return;
    const timer = setTimeout(warmUp, atOnce ? 0 : patienceMs);
    return () => clearTimeout(timer);
  }, [known]);
  return (
    <p class="home-restore">
      <a class="button quiet small" href="offline">
        <Icon name="phone" />
        {t(alwaysOnDevice.value ? "device.alwaysLine" : "device.ready")}
      </a>
    </p>
  );
}
