import { isRefusal } from "../refusal";

const firstWaitMs = 3_000;
const longestWaitMs = 30_000;

/** Asks until there is an answer or a refusal that waiting will not cure. It calls onBusy before each wait. */
export async function askPatiently<T>(ask: () => Promise<T>, stop: AbortSignal, onBusy = () => {}): Promise<T> {
  for (let waitMs = firstWaitMs; ; waitMs = Math.min(2 * waitMs, longestWaitMs)) {
    try {
      return await ask();
    } catch (error) {
      if (stop.aborted || !isRefusal(error, "rate_limited", "unavailable")) throw error;
      onBusy();
      await new Promise((resolve) => setTimeout(resolve, waitMs));
      if (stop.aborted) throw error;
    }
  }
}
