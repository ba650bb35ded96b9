import { Name } from "../players/Name";
import { nameAt } from "../players/names";
import type { Listing, Seat, Side } from "../protocol";
import { rulesName, seats } from "../rules/names";
import { isMe } from "../table/roles";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import { toastRefusal } from "../ui/toast";
import { takeBotsSeat } from "./ways";

interface Props {
  table: Listing;
  yourTurn?: boolean;
  /** Facts to add to those that every row has. */
  more?: string[];
  /** Offers to remove the table. It is given the row's facts, to say which one is meant. */
  onRemove?(facts: string): void;
  /** Takes a free seat in one tap, where the row would only lead to the waiting room. */
  onSit?(): Promise<unknown>;
}

function kindOf({ parent, rules }: Listing): string {
  if (parent?.kind === "duplicate") return t("duplicate.title");
  return parent?.kind === "event" ? t("event.one") : rulesName(rules);
}

export function TableRow({ table, yourTurn, more = [], onRemove, onSit }: Props) {
  const own = seats.find((seat) => isMe(table.seats[seat]?.player));
  const free = seats.filter((seat) => !table.seats[seat]).length;
  const waiting = table.phase === "waiting";
  const sides = (Object.keys(table.score) as Side[]).sort((a, b) => +b.includes(own ?? "-") - +a.includes(own ?? "-"));
  const names = (side: Side) => ([...side] as Seat[]).flatMap((seat) => (table.seats[seat] ? nameAt(table, seat) : []));
  const teams = sides.map(names).filter((team) => team.length > 0);
  const score = sides.map((side) => String(table.score[side]).replace("-", "−")).join("\u00a0:\u00a0");
  const facts = [
    kindOf(table),
    table.practice && t("practice.title"),
    table.quick && t("home.quick"),
    waiting ? t("list.free", { count: free }) : t("list.deal", { deal: table.deal, score }),
    table.watchers > 0 && t("table.watchers", { count: table.watchers }),
    ...more,
  ]
    .filter(Boolean)
    .join(" · ");
  const action = own ? "list.return" : waiting && free > 0 ? "home.join" : "list.watch";
  const closed = action === "list.watch" && !table.settings.spectators;
  return (
    <li class="home-table">
      <svg class="home-seats" viewBox="-20 -20 40 40" aria-hidden="true">
        <circle r="20" />
        {seats.map((seat, i) => (
          <circle
            key={seat}
            class={table.seats[seat] ? (table.seats[seat].bot ? "by-bot" : "by-person") : "by-nobody"}
            cy="-11"
            r="4"
            transform={`rotate(${90 * i})`}
          />
        ))}
      </svg>
      <p class="home-names">
        {teams.length === 0 && t("list.nobody")}
        {teams.map((team, place) => (
          <Team key={sides[place]} names={team} first={place === 0} />
        ))}
      </p>
      <p class="home-facts soft small">
        {yourTurn && <b class="home-turn">{t("turns.yours")} · </b>}
        {facts}
      </p>
      <div class="home-actions">
        {onRemove && (
          <button
            type="button"
            class="icon-button"
            aria-label={t("list.removeOf", { facts })}
            title={t("list.remove")}
            onClick={() => onRemove(facts)}
          >
            <Icon name="trash" />
          </button>
        )}
        {table.joinable && !own && (
          <button type="button" class="button small" onClick={() => takeBotsSeat(table.code).catch(toastRefusal)}>
            {t("home.join")}
          </button>
        )}
        {closed ? (
          <span class="soft small">{t("summary.noWatchers")}</span>
        ) : onSit && action === "home.join" ? (
          <button type="button" class="button primary small" onClick={onSit}>
            {t("club.sit")}
          </button>
        ) : (
          <a class={own ? "button primary small" : "button small"} href={`t/${table.code}`}>
            {t(action)}
          </a>
        )}
      </div>
    </li>
  );
}

function Team({ names: [name, partner], first }: { names: string[]; first: boolean }) {
  return (
    <span>
      {!first && <span class="soft"> {t("list.versus")} </span>}
      {name && <Name text={name} />}
      {partner && <span class="soft"> + </span>}
      {partner && <Name text={partner} />}
    </span>
  );
}
