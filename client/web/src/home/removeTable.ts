import { openTable } from "../connection";
import { refreshDeviceMatches } from "../device/load";
import { onDevice } from "../device/state";
import { refreshMe } from "../identity/me";
import { Refused } from "../refusal";

const patienceMs = 20_000;

/** Ends a match where nobody else sits, as its own menu would, without going there. */
export async function removeTable(code: string): Promise<void> {
  const link = openTable(code);
  // A link tries for ever, but a wish that seemed to fail must not come true an hour later.
  const givenUp = new Promise((_, reject) => setTimeout(reject, patienceMs, new Refused({ code: "unavailable" })));
  try {
    await Promise.race([link.send({ type: "discard" }), givenUp]);
  } finally {
    link.close();
    await (onDevice(code) ? refreshDeviceMatches() : refreshMe());
  }
}
