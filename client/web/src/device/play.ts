import type { Setup, TableCode } from "../protocol";
import { isRefusal } from "../refusal";
import { goToTable } from "../table/intent";
import { t } from "../text";
import { toast } from "../ui/toast";
import { keepFiles, keeping } from "./keep";
import { ask } from "./program";

/** Starts a match against bots on this device, and goes there. */
export async function playOnDevice(setup: Setup): Promise<void> {
  const { code } = await ask<TableCode>("POST tables", setup).catch((error) => {
    if (!isRefusal(error, "bad_message")) throw error;
    // Remembered rules that this build does not know must not keep anyone from playing.
    toast(t("sets.unplayable"));
    return ask<TableCode>("POST tables", { ...setup, rules: { preset: "classic" } });
  });
  goToTable(code);
  if (keeping.peek() === "notAsked") keepFiles();
}

/** Does so in place of a server that cannot be reached, and says that. */
export async function playInstead(setup: Setup): Promise<void> {
  await playOnDevice(setup);
  toast(t("device.instead"));
}
