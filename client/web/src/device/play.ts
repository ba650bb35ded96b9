import type { Setup, Site, TableCode } from "../protocol";
import { isRefusal } from "../refusal";
import { ownPage } from "../shell/upgrade";
import { site } from "../site";
import { goToTable } from "../table/intent";
import { t } from "../text";
import { toast } from "../ui/toast";
import { keepFiles, keeping } from "./keep";
import { ask } from "./program";
import { playedOnDevice } from "./state";

/** Starts a match against bots on this device, and goes there. */
export async function playOnDevice(setup: Setup): Promise<void> {
  const { code } = await ask<TableCode>("POST tables", setup).catch((error) => {
    if (!isRefusal(error, "bad_message")) throw error;
    // Remembered rules that this build does not know must not keep anyone from playing.
    toast(t("sets.unplayable"));
    return ask<TableCode>("POST tables", { ...setup, rules: { preset: "classic" } });
  });
  playedOnDevice.value = true;
  goToTable(code);
  if (keeping.peek() === "notAsked") keepFiles();
}

/** Does so in place of a server that cannot be reached, and says that. */
export async function playInstead(setup: Setup): Promise<void> {
  await playOnDevice(setup);
  toast(t("device.instead"));
}

/** Takes the presets from the program, until the server has answered. */
export async function standInForSite(): Promise<void> {
  if (site.peek()) return;
  const own = await ask<Site>("GET site");
  // "known" has the page ask the server for its player, where it would otherwise make a new one.
  site.value ??= { ...own, page: ownPage() ?? "", known: true };
}
