import "./theme.css";
import "./ui/controls.css";
import "./ui/overlays.css";
import { render } from "preact";
import { startAppearance } from "./appearance";
import { startCalls } from "./calls/start";
import { startKeeping } from "./device/keep";
import { greet } from "./identity/me";
import { startWatchingMe } from "./identity/watch";
import { startRouter } from "./router";
import { App, preloadScreen } from "./shell/App";
import { startUpgrades } from "./shell/upgrade";
import { followOtherTabs, preferredLanguage, showLanguage } from "./text";
import { startSecondTapGuard } from "./ui/secondTap";

startAppearance();
followOtherTabs();
startRouter();
startSecondTapGuard();
startUpgrades();
startWatchingMe();
startKeeping();
greet();

const reloadAfterMs = 3_000;

// Without its texts the page can say nothing, not even that. The server may be restarting, so it tries again.
showLanguage(preferredLanguage()).then(
  () => {
    render(<App />, document.getElementById("app") ?? document.body);
    startCalls();
  },
  () => setTimeout(() => location.reload(), reloadAfterMs),
);
preloadScreen();
