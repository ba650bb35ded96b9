import { useState } from "preact/hooks";
import type { Duplicate } from "../protocol";
import { RulesInWords } from "../rules/RulesInWords";
import { shareUrl } from "../site";
import { locale, t } from "../text";
import { LinkField } from "../ui/LinkField";
import { lazy } from "../ui/lazy";
import { dayBefore, dayName } from "./words";

const NewDuplicate = lazy(async () => (await import("./NewDuplicate")).NewDuplicate, { quiet: true });

const daysOffered = [1, 2, 3, 4, 5, 6];

/** How a duplicate works, its link or the days before it, and the way to make another. */
export function About({ duplicate, onToday }: { duplicate: Duplicate; onToday(): void }) {
  const { code, day, rules, botLevel } = duplicate;
  const [making, make] = useState(false);
  return (
    <>
      <section class="panel stack" aria-labelledby="more-deals">
        <h2 id="more-deals">{t(day ? "daily.otherDays" : "duplicate.send")}</h2>
        {day ? (
          <OtherDays duplicate={duplicate} day={day} />
        ) : (
          <LinkField label={t("duplicate.link")} url={shareUrl(`d/${code}`)} />
        )}
        <div class="row">
          {(!day || duplicate.over) && (
            <a class="button" href="d/daily" onClick={onToday}>
              {t("daily.today")}
            </a>
          )}
          <button type="button" class="button" aria-haspopup="dialog" onClick={() => make(true)}>
            {t("duplicate.make")}
          </button>
        </div>
      </section>
      <section class="panel stack tight" aria-labelledby="how-it-works">
        <h2 id="how-it-works">{t("duplicate.howTitle")}</h2>
        <p class="soft">{t("duplicate.how", { bots: t(`home.level.${botLevel}`) })}</p>
        <p class="soft">{t("duplicate.unrated")}</p>
        <RulesInWords rules={rules} allDeals />
      </section>
      {making && <NewDuplicate onClose={() => make(false)} />}
    </>
  );
}

function OtherDays({ duplicate: { over, closes }, day }: { duplicate: Duplicate; day: string }) {
  const time = new Intl.DateTimeFormat(locale(), { weekday: "long", hour: "numeric", minute: "2-digit" });
  return (
    <>
      {!over && closes && <p class="soft">{t("daily.next", { time: time.format(closes) })}</p>}
      <div class="row">
        {daysOffered
          .map((days) => dayBefore(day, days))
          .map((earlier) => (
            <a key={earlier} class="button small" href={`d/${earlier}`}>
              {dayName(earlier, "short")}
            </a>
          ))}
      </div>
    </>
  );
}
