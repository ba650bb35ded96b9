import { beforeEach, expect, test, vi } from "vitest";
import { deviceMatches } from "../device/state";
import type { DeviceMatches, Review } from "../protocol";
import { deviceFigures, keepFigures, serverFigures } from "./figures";

vi.mock("../identity/me", () => ({ findPlayer: () => Promise.reject(new Error("no connection")) }));
vi.mock("../device/load", () => ({ refreshDeviceMatches: async () => {} }));

/** What a browser has stored. It never changes. */
const stored = '[{"code":"LOCALOLD","ended":2000,"bidding":{"sum":700,"count":8},"play":{"sum":6400,"count":71}},null]';

const review: Review = { findings: [], decisions: [], bidding: { sum: 50, count: 1 }, play: { sum: 800, count: 9 } };

beforeEach(() => {
  const items = new Map([["spades.deviceFigures", stored]]);
  vi.stubGlobal("localStorage", { getItem: items.get.bind(items), setItem: items.set.bind(items) });
  deviceMatches.value = { past: [{ code: "LOCALNEW", ended: 1000 }] } as DeviceMatches;
});

test("a device's match is added up once, beside those that were stored, and a practice is not", async () => {
  await keepFigures("LOCALNEW", [review, review]);
  await keepFigures("LOCALNEW", [review]);
  await keepFigures("LOCALPRACTICE", [review]);
  expect(deviceFigures()).toEqual([
    { code: "LOCALNEW", ended: 1000, bidding: { sum: 100, count: 2 }, play: { sum: 1600, count: 18 } },
    JSON.parse(stored)[0],
  ]);
});

test("a server that is out of reach is an error, whatever the device has", async () => {
  await expect(serverFigures()).rejects.toThrow("no connection");
});
