import { expect, test } from "vitest";
import { obstacleIn } from "./obstacle";

const iPhone = { secure: true, hasPush: false, agent: "Mozilla/5.0 (iPhone)", touchPoints: 5, installed: false };
const mac = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)";

test("a browser with no push is told what would give it some", () => {
  expect(obstacleIn(iPhone)).toBe("homeScreen");
  expect(obstacleIn({ ...iPhone, agent: mac })).toBe("homeScreen");
  expect(obstacleIn({ ...iPhone, secure: false })).toBe("https");
  expect(obstacleIn({ ...iPhone, installed: true })).toBe("browser");
  expect(obstacleIn({ ...iPhone, agent: mac, touchPoints: 0 })).toBe("browser");
  expect(obstacleIn({ ...iPhone, installed: true, hasPush: true })).toBeNull();
});
