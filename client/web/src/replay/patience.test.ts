import { afterEach, expect, test, vi } from "vitest";
import { Refused } from "../refusal";
import { askPatiently } from "./patience";

afterEach(() => void vi.useRealTimers());

const busy = new Refused({ code: "rate_limited" });

test("a busy server is asked again, ever less often, until it answers", async () => {
  vi.useFakeTimers({ now: 0 });
  const asked: number[] = [];
  const ask = async () => (asked.push(Date.now() / 1000) < 7 ? Promise.reject(busy) : "answer");
  const answer = askPatiently(ask, new AbortController().signal);
  await vi.runAllTimersAsync();
  expect([await answer, asked]).toEqual(["answer", [0, 3, 9, 21, 45, 75, 105]]);
});

test("a refusal is final, and so is leaving", async () => {
  vi.useFakeTimers();
  const sealed = vi.fn(() => Promise.reject(new Refused({ code: "forbidden", reason: "cards_sealed" })));
  await expect(askPatiently(sealed, new AbortController().signal)).rejects.toMatchObject({ reason: "cards_sealed" });
  const stop = new AbortController();
  const ask = vi.fn(() => Promise.reject(busy));
  const left = askPatiently(ask, stop.signal, () => stop.abort()).catch((error) => error);
  await vi.runAllTimersAsync();
  expect([await left, sealed.mock.calls.length, ask.mock.calls.length]).toEqual([busy, 1, 1]);
});
