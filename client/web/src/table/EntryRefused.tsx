import { useEffect } from "preact/hooks";
import type { TableLink } from "../connection";
import { JoinByCode } from "../home/JoinByCode";
import { RestoreButton } from "../identity/dialogs";
import { greet } from "../identity/me";
import type { Refused } from "../refusal";
import { Message } from "../shell/Page";
import { refusalText, t } from "../text";

/** What stands between a visitor and a table that will not have them as they are. */
export function EntryRefused({ link, refusal }: { link: TableLink; refusal: Refused }) {
  // If the site has been locked since this page loaded, its password screen takes over.
  useEffect(() => void (refusal.reason === "password_needed" && greet()), [refusal]);
  const home = (
    <a class="button quiet" href="./">
      {t("ui.home")}
    </a>
  );
  if (refusal.code === "not_found") {
    return (
      <Message icon="help" title={t("door.goneTitle")} text={t("door.gone", { code: link.code })}>
        <JoinByCode />
        {home}
      </Message>
    );
  }
  if (refusal.reason === "seat_lost") {
    return <Message icon="lock" title={t("door.seatLostTitle")} text={refusalText(refusal)} />;
  }
  const lockedOut = refusal.reason === "no_watchers";
  return (
    <Message icon="lock" title={t(lockedOut ? "door.lockedTitle" : "door.refusedTitle")} text={refusalText(refusal)}>
      <button type="button" class="button primary" onClick={link.reopen}>
        {t("ui.retry")}
      </button>
      {lockedOut && <RestoreButton />}
      {home}
    </Message>
  );
}
