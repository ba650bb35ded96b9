import { isRefusal } from "../refusal";
import { navigate } from "../router";
import { wantedRules } from "../rules/wanted";
import { t } from "../text";
import { Dialog } from "../ui/Dialog";
import { LineForm } from "../ui/LineForm";
import { foundClub } from "./api";

async function found(name: string) {
  // Remembered rules that the server does not know must not keep anyone from a club.
  const { code } = await foundClub({ name, settings: { rules: wantedRules() } }).catch((error) =>
    isRefusal(error, "bad_message") ? foundClub({ name }) : Promise.reject(error),
  );
  navigate(`c/${code}`);
}

export function FoundDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={t("clubs.foundTitle")} onClose={onClose}>
      <p class="soft">{t("clubs.foundText")}</p>
      <LineForm kind="title" label={t("club.name")} action={t("clubs.foundTitle")} onSubmit={found} />
    </Dialog>
  );
}
