import { RestoreButton } from "../identity/dialogs";
import { me } from "../identity/me";
import type { Club } from "../protocol";
import { shareUrl } from "../site";
import { goToTable } from "../table/intent";
import { listOf, t } from "../text";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { LinkField } from "../ui/LinkField";
import { lazy } from "../ui/lazy";
import { toastRefusal } from "../ui/toast";
import { join } from "./join";
import { Linked } from "./Linked";
import { type InClub, isMe, isMember } from "./visit";

const QrCode = lazy(async () => (await import("../ui/QrCode")).QrCode);

const mostNamed = 8;

/** The club's name and line, who is here, and its one big button. */
export function Heading({ onInvite, onManage, ...visit }: InClub & { onInvite(): void; onManage(): void }) {
  const { club, api } = visit;
  const newTable = () => api.newTable().then(({ code }) => goToTable(code), toastRefusal);
  return (
    <>
      <section class="club-heading baize">
        <div class="stack tight">
          <h1>
            <bdi>{club.name}</bdi>
          </h1>
          {club.line && (
            <p class="club-line">
              <Linked text={club.line} />
            </p>
          )}
          <p class="club-here small">{isMember(club) ? whoIsHere(visit) : t("club.invited")}</p>
        </div>
        <div class="club-actions">
          {isMember(club) ? (
            <>
              <button type="button" class="button gold large" onClick={newTable}>
                <Icon name="plus" />
                {t("club.newTable")}
              </button>
              <button type="button" class="home-options" onClick={onInvite}>
                <Icon name="link" />
                {t("club.invite")}
              </button>
            </>
          ) : (
            <button type="button" class="button gold large" onClick={() => join(visit).catch(toastRefusal)}>
              {t("club.join")}
            </button>
          )}
          {club.you === "owner" && (
            <button type="button" class="home-options" onClick={onManage}>
              <Icon name="pencil" />
              {t("club.manage")}
            </button>
          )}
        </div>
      </section>
      {me.value === null && (
        <p class="home-restore">
          <RestoreButton />
        </p>
      )}
    </>
  );
}

function whoIsHere({ club, here, nameOf }: InClub): string {
  const others = club.members.filter(({ id }) => here.includes(id) && !isMe(id));
  if (others.length === 0) return t(club.members.length === 1 ? "club.alone" : "club.nobodyHere");
  const names = others.slice(0, mostNamed).map((member) => `\u2068${nameOf(member)}\u2069`);
  if (others.length > mostNamed) names.push(t("club.others", { count: others.length - mostNamed }));
  return t("club.here", { names: listOf(names) });
}

export function ClubLink({ club }: { club: Club }) {
  const url = shareUrl(`c/${club.code}`);
  return (
    <>
      <p class="soft">{t(club.approval ? "club.inviteApproved" : "club.inviteText")}</p>
      <LinkField label={t("invite.link")} url={url} />
      <QrCode text={url} label={t("invite.qrOf")} />
    </>
  );
}

export function InviteDialog({ club, onClose }: { club: Club; onClose(): void }) {
  return (
    <Dialog title={t("invite.title")} onClose={onClose}>
      <ClubLink club={club} />
    </Dialog>
  );
}
