export type Obstacle = "https" | "homeScreen" | "browser";

interface Browser {
  secure: boolean;
  hasPush: boolean;
  agent: string;
  touchPoints: number;
  installed: boolean;
}

/** Says why a browser cannot be sent notices, if it cannot. */
export function obstacleIn({ secure, hasPush, agent, touchPoints, installed }: Browser): Obstacle | null {
  // An iPad calls itself a Mac.
  const isIos = /iPhone|iPad/.test(agent) || (agent.includes("Macintosh") && touchPoints > 1);
  if (!secure) return "https";
  if (hasPush) return null;
  return isIos && !installed ? "homeScreen" : "browser";
}

export const obstacle = () =>
  obstacleIn({
    secure: isSecureContext,
    hasPush: "PushManager" in window && "Notification" in window && "serviceWorker" in navigator,
    agent: navigator.userAgent,
    touchPoints: navigator.maxTouchPoints,
    installed: matchMedia("(display-mode: standalone)").matches,
  });
