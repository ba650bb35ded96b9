import { api } from "../api";
import { alwaysOnDevice, readyOffline } from "../device/state";
import { ensurePlayer, me } from "../identity/me";
import { ensureName } from "../identity/NamePrompt";
import type { BotLevel, Pace, Setup } from "../protocol";
import { isRefusal, Refused } from "../refusal";
import { wantedRules, wantRules } from "../rules/wanted";
import { stored } from "../storage";
import { goToTable } from "../table/intent";
import { t } from "../text";
import { toast } from "../ui/toast";

export const botMatch = stored<{ botLevel: BotLevel; pace: Pace }>("botMatch", {
  botLevel: "normal",
  pace: "calm",
});

/** The match against bots that this player wants now. */
export function botSetup() {
  const { botLevel, pace } = botMatch.value;
  return { rules: wantedRules(), botLevel, pace } satisfies Setup;
}

export const quickPreset = stored("quickPreset", "classic");

/** Goes once more if the player that this page knew is gone: deleted in another tab, or with the cookie. */
export async function asPlayer(way: () => Promise<void>): Promise<void> {
  try {
    await way();
  } catch (error) {
    if (!isRefusal(error, "unauthorized") || !me.peek()) throw error;
    me.value = null;
    await way();
  }
}

/** Returns a new table's code. Remembered rules that the server does not know must not keep anyone from playing. */
async function newTable(setup: Setup): Promise<string> {
  try {
    return (await api.newTable(setup)).code;
  } catch (error) {
    if (!isRefusal(error, "bad_message")) throw error;
    const rules = { preset: "classic" };
    const { code } = await api.newTable({ ...setup, rules });
    wantRules(rules);
    toast(t("sets.unplayable"));
    return code;
  }
}

/** How long a server may take to make a table for bots, when this device could. */
const patienceMs = 5_000;

async function newBotTable(setup: Setup): Promise<string> {
  const unavailable = new Refused({ code: "unavailable" });
  const made = ensurePlayer().then(() => newTable(setup));
  if (!readyOffline.peek()) return made;
  return Promise.race([made, new Promise<never>((_, reject) => setTimeout(reject, patienceMs, unavailable))]);
}

/** Plays on the server, unless the player has chosen this device, or only that can be reached. */
export async function playBots(setup: Setup = botSetup()): Promise<void> {
  const device = () => import("../device/play");
  if (alwaysOnDevice.peek()) return (await device()).playOnDevice(setup);
  try {
    await asPlayer(async () => goToTable(await newBotTable(setup), "start"));
  } catch (error) {
    if (!isRefusal(error, "unavailable") || !readyOffline.peek()) throw error;
    await (await device()).playInstead(setup);
  }
}

export const playFriends = () =>
  asPlayer(async () => {
    if (await ensureName()) goToTable(await newTable({ rules: wantedRules() }));
  });

export const playStrangers = () =>
  asPlayer(async () => {
    await ensurePlayer();
    goToTable((await api.quickMatch(quickPreset.value)).code);
  });

export const takeBotsSeat = (code: string) =>
  asPlayer(async () => {
    await ensurePlayer();
    goToTable(code, "sit");
  });
