import { useState } from "preact/hooks";
import { hasOwnName } from "../identity/me";
import { ensureName } from "../identity/NamePrompt";
import { t } from "../text";
import { lazy } from "../ui/lazy";
import { toastRefusal } from "../ui/toast";

const ClubList = lazy(async () => (await import("./ClubList")).ClubList, { quiet: true });
const FoundDialog = lazy(async () => (await import("./FoundDialog")).FoundDialog, { quiet: true });

/** Nobody joins a club before they have chosen a name, so a first visit loads no list. */
export const OwnClubs = () => (hasOwnName() ? <ClubList /> : null);

/** The home page's quiet way to a new club. */
export function FoundLine() {
  const [open, setOpen] = useState(false);
  return (
    <div class="home-restore">
      <button type="button" class="button quiet" onClick={() => ensureName().then(setOpen, toastRefusal)}>
        {t("clubs.found")}
      </button>
      {open && <FoundDialog onClose={() => setOpen(false)} />}
    </div>
  );
}
