import { RestoreButton } from "../identity/dialogs";
import { me } from "../identity/me";
import { Message } from "../shell/Page";
import { t } from "../text";
import { toastRefusal } from "../ui/toast";
import { join } from "./join";
import { dayOf, type InClub } from "./visit";

/** What someone sees whom an owner has yet to let in. */
export function Door(visit: InClub) {
  const { club, api, refresh } = visit;
  const id = me.value?.player.id;
  if (club.you === "applicant" && id) {
    return (
      <Message icon="clock" title={club.name} text={t("club.asked")}>
        <button type="button" class="button" onClick={() => api.remove(id).then(refresh, toastRefusal)}>
          {t("club.withdraw")}
        </button>
      </Message>
    );
  }
  return (
    <Message icon="people" title={club.name} text={t("club.askText")}>
      <button type="button" class="button primary" onClick={() => join(visit).catch(toastRefusal)}>
        {t("club.ask")}
      </button>
      <RestoreButton />
    </Message>
  );
}

/** What the owners see of a club that one of them has closed. */
export function Closed({ club, api, refresh, until }: InClub & { until: number }) {
  const reopen = () => api.change({ closed: false }).then(refresh, toastRefusal);
  return (
    <Message icon="lock" title={club.name} text={t("club.closedText", { date: dayOf(until) })}>
      <button type="button" class="button" onClick={reopen}>
        {t("club.reopen")}
      </button>
      <a class="button quiet" href="./">
        {t("ui.home")}
      </a>
    </Message>
  );
}
