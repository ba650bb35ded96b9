import { Icon, type IconName } from "../ui/Icon";

type Props = { icon: IconName; title: string; text: string } & ({ href: string } | { opensDialog(): unknown });

/** One of the home page's lesser ways in: a name, and a few words under it. */
export function QuietWay({ icon, title, text, ...leads }: Props) {
  const label = (
    <>
      <Icon name={icon} />
      <b>{title}</b> <span class="soft small">{text}</span>
    </>
  );
  return "href" in leads ? (
    <a href={leads.href}>{label}</a>
  ) : (
    <button type="button" aria-haspopup="dialog" onClick={leads.opensDialog}>
      {label}
    </button>
  );
}
