import { useEffect } from "preact/hooks";
import { callToTurn } from "../play/attention";
import { nameAt } from "../players/names";
import type { Proposal } from "../protocol";
import { listOf, t } from "../text";
import { sender } from "./actions";
import { Notice, NoticeButton } from "./Notice";
import type { AtTable } from "./roles";

/** Someone's wish to take a card back, as they, those who are asked, and everyone else see it. */
export function UndoProposal({ link, view, proposal: { by, waitsFor } }: AtTable & { proposal: Proposal }) {
  const asked = waitsFor.some((seat) => seat === view.you);
  const own = by === view.you;
  const wish = t(own ? "undo.asks.you" : "undo.asks", { name: nameAt(view, by) });
  const waiting = t("undo.waitsFor", { names: listOf(waitsFor.map((seat) => nameAt(view, seat))) });
  useEffect(() => {
    if (asked) callToTurn(view.code, wish);
  }, [asked]);
  const disagree = sender(link, { type: "disagree" });
  if (asked) {
    return (
      <Notice text={wish}>
        <NoticeButton label={t("undo.agree")} primary onClick={sender(link, { type: "agree" })} />
        <NoticeButton label={t("undo.disagree")} onClick={disagree} />
      </Notice>
    );
  }
  return (
    <Notice text={`${wish} ${waiting}`}>{own && <NoticeButton label={t("undo.withdraw")} onClick={disagree} />}</Notice>
  );
}
