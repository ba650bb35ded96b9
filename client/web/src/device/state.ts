// What the first load knows of play on this device. The program is loaded when it is needed.
import { signal } from "@preact/signals";
import { type DeviceMatches, DevicePrefix } from "../protocol";
import { load, save, stored } from "../storage";

export const onDevice = (code: string) => code.startsWith(DevicePrefix);

/** Whether the service worker has every file, so that the site opens with no connection. */
export const readyOffline = stored("readyOffline", false);

/** The setting that makes "Play with bots" a match on this device. */
export const alwaysOnDevice = stored("alwaysOnDevice", false);

/** The player's name as the server last gave it, for when it cannot be asked. */
export const lastName = stored("lastName", "");

type Holding = "nothing" | "finished" | "unfinished";

/** Which matches this device may have, as any tab last knew. It spares starting the program to find that out. */
export const deviceHolds = () => load<Holding>("deviceHolds", "nothing");
export const noteHolding = (holding: Holding) => save("deviceHolds", holding);

/** The device's last answer about its matches. */
export const deviceMatches = signal<DeviceMatches | null>(null);

/** True while the browser has refused to store some move. */
export const unsaved = signal(false);

export const deviceFailed = { code: "forbidden", reason: "device_failed" } as const;
