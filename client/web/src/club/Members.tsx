import { useState } from "preact/hooks";
import { CallSwitch } from "../calls/CallSwitch";
import { me } from "../identity/me";
import { Name } from "../players/Name";
import type { Member } from "../protocol";
import { navigate } from "../router";
import { t } from "../text";
import { Confirm } from "../ui/Confirm";
import { Icon } from "../ui/Icon";
import { toastRefusal } from "../ui/toast";
import { MemberDialog } from "./MemberDialog";
import { type InClub, isMe, isMember } from "./visit";

/** Those who wait for an owner to let them in. */
export function Applicants({ club, api, nameOf, refresh }: InClub) {
  if (club.applicants.length === 0) return null;
  return (
    <section class="home-list panel" aria-labelledby="club-applicants">
      <h2 id="club-applicants">{t("club.applicants")}</h2>
      <ul class="ruled club-applicants">
        {club.applicants.map((player) => (
          <li key={player.id}>
            <Name class="grow" text={nameOf(player)} />
            <button
              type="button"
              class="button small"
              onClick={() => api.remove(player.id).then(refresh, toastRefusal)}
            >
              {t("club.decline")}
            </button>
            <button
              type="button"
              class="button primary small"
              onClick={() => api.setRole(player.id, "member").then(refresh, toastRefusal)}
            >
              {t("club.letIn")}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Members(visit: InClub) {
  const { club, here, api, nameOf, refresh } = visit;
  const [chosenId, choose] = useState<string | null>(null);
  const [leaving, setLeaving] = useState(false);
  const myId = me.value?.player.id ?? "";
  const chosen = club.you === "owner" && club.members.find(({ id }) => id === chosenId);
  const alone = club.members.length === 1;
  const onlyOwner = club.you === "owner" && club.members.filter(({ owner }) => owner).length === 1;
  const label = (member: Member) => (
    <>
      <span class={here.includes(member.id) ? "club-dot here" : "club-dot"} />
      <Name text={nameOf(member)} />
      {member.owner && <Icon name="crown" />}
      <span class="visually-hidden">
        {[
          member.owner && t("club.owner"),
          here.includes(member.id) && t("club.isHere"),
          isMe(member.id) && t("players.you"),
        ]
          .filter(Boolean)
          .join(", ")}
      </span>
    </>
  );
  return (
    <section class="panel stack" aria-labelledby="club-members">
      <h2 id="club-members">{t("club.members", { count: club.members.length })}</h2>
      <ul class="club-members row">
        {club.members.map((member) => (
          <li key={member.id}>
            {club.you === "owner" ? (
              <button type="button" class="club-member" aria-haspopup="dialog" onClick={() => choose(member.id)}>
                {label(member)}
              </button>
            ) : (
              <span class="club-member">{label(member)}</span>
            )}
          </li>
        ))}
      </ul>
      {onlyOwner && !alone && <p class="soft small">{t("club.onlyOwner")}</p>}
      {club.you === "member" && club.ownersAway && (
        <div class="club-notice row spread">
          <p>{t("club.ownersAway")}</p>
          <button
            type="button"
            class="button small"
            onClick={() => api.setRole(myId, "owner").then(refresh, toastRefusal)}
          >
            {t("club.takeOver")}
          </button>
        </div>
      )}
      {isMember(club) && <CallSwitch />}
      {isMember(club) && (
        <p>
          <button type="button" class="button quiet small club-leave" onClick={() => setLeaving(true)}>
            <Icon name="leave" />
            {t("club.leave")}
          </button>
        </p>
      )}
      {chosen && <MemberDialog {...visit} member={chosen} onClose={() => choose(null)} />}
      {leaving && (
        <Confirm
          title={t("club.leave")}
          text={t(alone ? "club.leaveLast" : onlyOwner ? "club.leaveOwner" : "club.leaveText")}
          action={t("club.leave")}
          onConfirm={() => api.remove(myId).then(() => navigate("./"))}
          onClose={() => setLeaving(false)}
        />
      )}
    </section>
  );
}
