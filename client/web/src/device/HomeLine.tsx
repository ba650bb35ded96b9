import { useEffect } from "preact/hooks";
import { site } from "../site";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import { alwaysOnDevice, loadProgram } from "./state";

/** How long the server may take to describe the site before the program does. */
const standInMs = 700;

/** The home page's one line about play on this device. It also gets the program going if the next tap will need it. */
export function HomeLine() {
  const known = site.value !== null;
  useEffect(() => {
    if (alwaysOnDevice.peek()) loadProgram().then(({ warmUp }) => warmUp(), noMatter);
    if (known) return;
    const standIn = async () => (await import("./play")).standInForSite();
    const timer = setTimeout(() => standIn().catch(noMatter), navigator.onLine ? standInMs : 0);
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

/** A tap that needs the program says why it failed. */
function noMatter() {}
