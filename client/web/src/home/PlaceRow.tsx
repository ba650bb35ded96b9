import { useId } from "preact/hooks";
import { t } from "../text";
import { Icon, type IconName } from "../ui/Icon";

interface Props {
  icon: IconName;
  name: string;
  facts: string;
  href?: string;
  /** Something is going on there. */
  lively?: boolean;
}

/** A club, an event or a duplicate in a list, and the way to it. */
export function PlaceRow({ icon, name, facts, href, lively }: Props) {
  const id = useId();
  return (
    <li>
      <span class="roundel">
        <Icon name={icon} />
      </span>
      <div class="grow">
        <p id={id}>
          <bdi>{name}</bdi>
        </p>
        <p class="soft small">{facts}</p>
      </div>
      {href && (
        <a class={lively ? "button primary small" : "button small"} href={href} aria-describedby={id}>
          {t("club.open")}
        </a>
      )}
    </li>
  );
}
