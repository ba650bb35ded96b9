import { outOfReach } from "../api";
import { readyOffline } from "../device/state";
import { refusalText, t } from "../text";
import { Waiting } from "../ui/Waiting";
import { Message, Page } from "./Page";

/** Stands in for a page whose subject has not come, and says why if that is known. */
export function Pending({ title, error, retry }: { title: string; error: unknown; retry(): void }) {
  if (!error) {
    return (
      <Page title={title}>
        <h1 class="visually-hidden">{title}</h1>
        <Waiting />
      </Page>
    );
  }
  return (
    <Message icon="warning" title={title} text={refusalText(error)}>
      <button type="button" class="button" onClick={retry}>
        {t("ui.retry")}
      </button>
      {outOfReach.value && readyOffline.value && (
        <a class="button primary" href="offline">
          {t("device.meanwhile")}
        </a>
      )}
    </Message>
  );
}
