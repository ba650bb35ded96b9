import { useState } from "preact/hooks";
import type { Member, Player } from "../protocol";
import { t } from "../text";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { Select } from "../ui/fields";
import { toastRefusal } from "../ui/toast";
import { Paged } from "./Paged";
import { dayOf, type InClub, isMe } from "./visit";

type Props = InClub & { member: Member; onClose(): void };

/** What an owner can do about one member. */
export function MemberDialog(props: Props) {
  const { member, api, nameOf, refresh, onClose } = props;
  const [part, show] = useState<"menu" | "remove" | "place">("menu");
  const name = nameOf(member);
  if (part === "place") return <GivePlace {...props} />;
  if (part === "remove") {
    return (
      <Confirm
        title={t("players.removeTitle", { name })}
        text={t("club.removeText")}
        action={t("players.remove")}
        onConfirm={() => api.remove(member.id).then(refresh)}
        onClose={onClose}
      />
    );
  }
  const switchRole = () =>
    api
      .setRole(member.id, member.owner ? "member" : "owner")
      .then(refresh)
      .then(onClose, toastRefusal);
  return (
    <Dialog title={name} onClose={onClose}>
      <p class="soft">{t("club.memberSince", { date: dayOf(member.since) })}</p>
      <button type="button" class="button" onClick={switchRole}>
        {t(member.owner ? "club.unmakeOwner" : "club.makeOwner")}
      </button>
      <button type="button" class="button" onClick={() => show("place")}>
        {t("club.place")}
      </button>
      {!isMe(member.id) && (
        <button type="button" class="button danger" onClick={() => show("remove")}>
          {t("club.remove")}
        </button>
      )}
    </Dialog>
  );
}

/** As many as the standings can hold. */
const everyone = 1_000;

function GivePlace({ member, api, nameOf, refresh, onClose }: Props) {
  const [former, setFormer] = useState<Player | null>(null);
  const give = (from: Player) => api.givePlace(member.id, from.id).then(refresh).then(onClose, toastRefusal);
  return (
    <Dialog title={t("club.place")} onClose={onClose}>
      <p>{t("club.placeText", { name: nameOf(member) })}</p>
      <Paged
        fetch={api.places}
        // The owner who is asking has not lost their phone, and would be removed.
        rowsOf={(page) => page.standings.filter(({ player }) => player.id !== member.id && !isMe(player.id))}
        version=""
        first={everyone}
        empty={t("club.noPlaces")}
      >
        {(rows) => (
          <Select
            label={t("club.former")}
            value={former?.id ?? ""}
            options={[
              ["", "–"],
              ...rows.map(
                ({ player, wins, matches }) =>
                  [player.id, `${nameOf(player)} · ${t("club.of", { wins, matches })}`] as const,
              ),
            ]}
            onChange={(id) => setFormer(rows.find(({ player }) => player.id === id)?.player ?? null)}
          />
        )}
      </Paged>
      {former && <p class="club-notice">{t("club.placeWarning", { name: nameOf(former) })}</p>}
      <div class="row end">
        <button type="button" class="button" onClick={onClose}>
          {t("ui.cancel")}
        </button>
        <button type="button" class="button primary" disabled={!former} onClick={() => former && give(former)}>
          {t("club.placeNow")}
        </button>
      </div>
    </Dialog>
  );
}
