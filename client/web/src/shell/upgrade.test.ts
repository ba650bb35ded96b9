import { expect, test, vi } from "vitest";
import { unsaved } from "../device/state";
import type { Site } from "../protocol";
import { site } from "../site";
import { startUpgrades } from "./upgrade";

test("an upgrade waits for moves that the device has not stored", () => {
  const reload = vi.fn();
  vi.useFakeTimers();
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("HTMLInputElement", class {});
  vi.stubGlobal("document", { querySelector: () => null });
  vi.stubGlobal("history", { replaceState() {} });
  vi.stubGlobal("location", { reload });
  unsaved.value = true;
  site.value = { page: "next" } as Site;
  startUpgrades();
  vi.advanceTimersByTime(5_000);
  expect(reload).not.toHaveBeenCalled();
  unsaved.value = false;
  vi.advanceTimersByTime(1_000);
  expect(reload).toHaveBeenCalledOnce();
});
