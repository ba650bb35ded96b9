import { asPlayer, botMatch } from "../home/ways";
import { ensurePlayer } from "../identity/me";
import { OwnName } from "../identity/OwnName";
import { signed } from "../play/seats";
import type { Duplicate, DuplicateResult } from "../protocol";
import { shareUrl } from "../site";
import { goToTable } from "../table/intent";
import { t } from "../text";
import { copyText } from "../ui/handOver";
import { Icon } from "../ui/Icon";
import { toastRefusal } from "../ui/toast";
import { requests } from "./requests";
import { againstPar, shareText, titleOf } from "./words";

/** The top of a duplicate's page: the one button that plays it, or your result. */
export function Heading({ duplicate }: { duplicate: Duplicate }) {
  const { you } = duplicate;
  return (
    <>
      <section class="duplicate-heading baize">
        <h1>{titleOf(duplicate)}</h1>
        {you ? <YourResult duplicate={duplicate} you={you} /> : <WayIn duplicate={duplicate} />}
      </section>
      {you && <OwnName onlyUnnamed />}
    </>
  );
}

const play = (code: string) =>
  asPlayer(async () => {
    await ensurePlayer();
    goToTable((await requests.playDuplicate(code, botMatch.value.pace)).code);
  }).catch(toastRefusal);

function WayIn({ duplicate: { code, deals, over, table } }: { duplicate: Duplicate }) {
  return (
    <>
      <p>{t("duplicate.pitch", { count: deals })}</p>
      <button type="button" class="button gold large" onClick={() => play(code)}>
        <Icon name="play" />
        {t(table ? "duplicate.resume" : "duplicate.play")}
      </button>
      <p class="small">{t(over ? "daily.over" : "duplicate.oneTry")}</p>
    </>
  );
}

/** A closed sheet rejects, and needs no word. */
const send = (text: string) => ("share" in navigator ? navigator.share({ text }).catch(() => {}) : copyText(text));

function YourResult({ duplicate, you }: { duplicate: Duplicate; you: DuplicateResult }) {
  const { code, par } = duplicate;
  const facts = [
    par === null ? t("duplicate.parComing") : againstPar(you.points, par),
    t("duplicate.place", { place: you.place, of: you.of }),
    you.late && t("duplicate.late"),
  ];
  return (
    <>
      <p class="duplicate-points">
        <span class="visually-hidden">{t("duplicate.yourLead")} </span>
        {signed(you.points)}
      </p>
      <p>{facts.filter(Boolean).join(" · ")}</p>
      <button type="button" class="button gold" onClick={() => send(shareText(duplicate, you, shareUrl(`d/${code}`)))}>
        <Icon name="share" />
        {t("duplicate.share")}
      </button>
      {you.table && (
        <a class="button" href={`t/${you.table}/replay?review=${duplicate.seat}`}>
          {t("review.ask")}
        </a>
      )}
    </>
  );
}
