import { useSecondsUntil } from "../ui/countdown";
import { type AtTable, isHost } from "./roles";

/** Returns the seconds until this viewer may take over from the host, or null if there is nobody to take over from. */
export function useTakeOverIn({ link, view }: AtTable): number | null {
  const at = view.takeHostIn === null ? null : link.receivedAt("takeHostIn") + view.takeHostIn;
  return useSecondsUntil(view.you && !isHost(view) ? at : null);
}
