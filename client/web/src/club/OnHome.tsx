import { useState } from "preact/hooks";
import { QuietWay } from "../home/QuietWay";
import { hasOwnName } from "../identity/me";
import { ensureName } from "../identity/NamePrompt";
import { t } from "../text";
import { lazy } from "../ui/lazy";
import { toastRefusal } from "../ui/toast";

const ClubList = lazy(async () => (await import("./ClubList")).ClubList, { optional: true });
const FoundDialog = lazy(async () => (await import("./FoundDialog")).FoundDialog, { quiet: true });

/** Nobody joins a club before they have chosen a name, so a first visit loads no list. */
export const OwnClubs = () => (hasOwnName() ? <ClubList /> : null);

export function ClubWay() {
  const [open, setOpen] = useState(false);
  const begin = () => ensureName().then(setOpen, toastRefusal);
  return (
    <>
      <QuietWay icon="people" title={t("clubs.foundTitle")} text={t("home.club")} opensDialog={begin} />
      {open && <FoundDialog onClose={() => setOpen(false)} />}
    </>
  );
}
