import { stored } from "../storage";
import { Notice, NoticeButton } from "../table/Notice";
import { t } from "../text";
import { calledAs } from "./called";
import { obstacle } from "./obstacle";
import { turnOn } from "./subscription";

const declined = stored("callsDeclined", false);

/** Offers notices at a table with a long clock, until they are on or the offer is dismissed. */
export function CallOffer() {
  const why = obstacle();
  if (declined.value || calledAs.value || why === "browser") return null;
  return (
    <Notice text={why ? t(`calls.needs.${why}`) : t("calls.offer")} onDismiss={() => (declined.value = true)}>
      {!why && <NoticeButton label={t("calls.turnOn")} primary onClick={turnOn} />}
    </Notice>
  );
}
