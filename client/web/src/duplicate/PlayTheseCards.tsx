import { useState } from "preact/hooks";
import { onDevice } from "../device/state";
import type { Parent, Seat } from "../protocol";
import { shareUrl } from "../site";
import { t } from "../text";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { LinkField } from "../ui/LinkField";
import { toastRefusal } from "../ui/toast";
import { requests } from "./requests";

/** Returns the address of the duplicate that a table is a try at, if it is one. */
export const duplicateOf = (parent?: Parent | null) => (parent?.kind === "duplicate" ? `d/${parent.code}` : undefined);

/** Makes the link by which a friend plays a finished match's cards from your seat. */
export function PlayTheseCards({ table, seat }: { table: string; seat: Seat }) {
  const [code, setCode] = useState("");
  if (onDevice(table)) return null;
  const make = () => requests.newDuplicate({ table, seat }).then((made) => setCode(made.code), toastRefusal);
  return (
    <>
      <button type="button" class="button" aria-haspopup="dialog" onClick={make}>
        <Icon name="send" />
        {t("duplicate.playThese")}
      </button>
      {code && (
        <Dialog title={t("duplicate.playThese")} onClose={() => setCode("")}>
          <p class="soft">{t("duplicate.playTheseText")}</p>
          <LinkField label={t("duplicate.link")} url={shareUrl(`d/${code}`)} />
          <a class="button" href={`d/${code}`}>
            {t("duplicate.toComparison")}
          </a>
        </Dialog>
      )}
    </>
  );
}
