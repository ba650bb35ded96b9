import { RestoreButton } from "../identity/dialogs";
import { takeName } from "../identity/me";
import { Message } from "../shell/Page";
import { t } from "../text";
import { LineForm } from "../ui/LineForm";

/** Where a friend's invite lands in a browser that has no player yet. */
export function Invitation({ host, onWatch }: { host?: string; onWatch?(): void }) {
  const title = host ? t("door.invitedBy", { name: host }) : t("door.invitedTitle");
  return (
    <Message icon="people" title={title} text={t("door.invited")}>
      <LineForm kind="name" label={t("name.label")} action={t("door.enter")} onSubmit={takeName} />
      <div class="stack tight">
        {onWatch && (
          <button type="button" class="button quiet" onClick={onWatch}>
            {t("door.watch")}
          </button>
        )}
        <RestoreButton />
      </div>
    </Message>
  );
}
