import { RestoreButton } from "../identity/dialogs";
import { me } from "../identity/me";
import type { Club } from "../protocol";
import { shareUrl } from "../site";
import { goToTable } from "../table/intent";
import { listOf, t } from "../text";
import { Dialog } from "../ui/Dialog";
import { Icon, type IconName } from "../ui/Icon";
import { LinkField } from "../ui/LinkField";
import { lazy } from "../ui/lazy";
import { toastRefusal } from "../ui/toast";
import { join } from "./join";
import { Linked } from "./Linked";
import { type InClub, isMe, isMember } from "./visit";

const QrCode = lazy(async () => (await import("../ui/QrCode")).QrCode);

const mostNamed = 8;

interface Action {
  icon: IconName;
  label: string;
  onClick(): unknown;
}

const action = (look: string, { icon, label, onClick }: Action) => (
  <button key={icon} type="button" class={look} onClick={onClick}>
    <Icon name={icon} />
    {label}
  </button>
);

/** The club's name and line, who is here, and its one big button, which for a founder alone is the invite. */
export function Heading({ onInvite, onManage, ...visit }: InClub & { onInvite(): void; onManage(): void }) {
  const { club, api } = visit;
  const openTable = () => api.newTable().then(({ code }) => goToTable(code), toastRefusal);
  const newTable: Action = { icon: "plus", label: t("club.newTable"), onClick: openTable };
  const invite: Action = { icon: "link", label: t("club.invite"), onClick: onInvite };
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
          {!isMember(club) && <p class="club-here small">{t("club.invited")}</p>}
          <p class="club-here small" role="status">
            {whoIsHere(visit)}
          </p>
        </div>
        <div class="club-actions">
          {isMember(club) ? (
            <>
              {action("button gold large", club.members.length === 1 ? invite : newTable)}
              {action("home-options", club.members.length === 1 ? newTable : invite)}
            </>
          ) : (
            <button type="button" class="button gold large" onClick={() => join(visit).catch(toastRefusal)}>
              {t("club.join")}
            </button>
          )}
          {club.you === "owner" &&
            action("home-options", { icon: "pencil", label: t("club.manage"), onClick: onManage })}
        </div>
      </section>
      {me.value === null && (
        <p class="home-newcomer row">
          <RestoreButton />
        </p>
      )}
    </>
  );
}

function whoIsHere({ club, here, nameOf }: InClub): string {
  const others = club.members.filter(({ id }) => here.includes(id) && !isMe(id));
  if (others.length === 0 && !isMember(club)) return "";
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
