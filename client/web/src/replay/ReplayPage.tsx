import "../play/cloth.css";
import "./replay.css";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { api } from "../api";
import { cardName, cardNames } from "../cards/names";
import { contributionTo } from "../connection/shuffle";
import { onDevice } from "../device/state";
import { duplicateOf, PlayTheseCards } from "../duplicate/PlayTheseCards";
import { Chart } from "../play/Chart";
import { DealScore } from "../play/DealScore";
import { biddingOrder, bySeat, fromBottom, type Seating, seats } from "../play/seats";
import { bidsAsTeams } from "../play/standing";
import { talkOf } from "../play/talk";
import { nameAt } from "../players/names";
import { useDealCheck } from "../proof/dealCheck";
import { ProofDialog } from "../proof/ProofDialog";
import { ProofLine } from "../proof/ProofMark";
import type { Finding, Replay, ReplayDeal, Seat } from "../protocol";
import { useBooks } from "../rules/books";
import { shareUrl } from "../site";
import { refusalText, t } from "../text";
import { useFetched } from "../ui/fetched";
import { Select } from "../ui/fields";
import { copyText, saveJson } from "../ui/handOver";
import { Icon } from "../ui/Icon";
import { toastRefusal } from "../ui/toast";
import { Failed, Waiting } from "../ui/Waiting";
import { lastStep, type Moment, momentOf, within } from "./moment";
import { OpenTable } from "./OpenTable";
import { Review } from "./Review";

/** A table's finished deals, card by card with all hands open. The query holds the deal and the step. */
export function ReplayPage({ code }: { code: string }) {
  const { value: replay, error, retry } = useFetched(() => api.replay(code), code);
  useBooks(replay?.rules);
  const title = `${t("replay.title")} · ${t("app.name")}`;
  useEffect(() => {
    document.title = title;
  }, [title]);
  if (replay?.deals.length) return <Stepper key={code} code={code} replay={replay} />;
  return (
    <main class="replay-wait stack">
      <h1>{t("replay.title")}</h1>
      {error ? <Failed text={refusalText(error)} retry={retry} /> : replay ? <p>{t("replay.empty")}</p> : <Waiting />}
      <a href={replay ? `t/${code}` : "./"}>{t(replay ? "replay.toTable" : "ui.home")}</a>
    </main>
  );
}

/** Safari refuses more than 100 changes of the address in ten seconds, which a slider would pass. */
const addressDelayMs = 200;

function Stepper({ code, replay }: { code: string; replay: Replay }) {
  const query = new URLSearchParams(location.search);
  const [number, setNumber] = useState(within(query.get("deal"), 1, replay.deals.length));
  const [step, setStep] = useState(within(query.get("step"), 0, lastStep));
  const [reviewed, setReviewed] = useState(seats.find((seat) => seat === query.get("review")));
  const [finding, setFinding] = useState<Finding | null>(null);
  const players = { seats: bySeat((seat) => ({ name: replay.names[seat], player: replay.players[seat] })) };
  const seating: Seating = { sides: replay.sides, you: replay.you, names: bySeat((seat) => nameAt(players, seat)) };
  const sheet = replay.deals.map(({ score }) => score);
  const { commitment = null, entropy = null } = contributionTo(code) ?? {};
  const check = useDealCheck({
    code,
    deck: replay.rules.deck,
    commitment,
    entropy,
    deals: sheet.length,
    unasked: true,
    shared: replay.sharedCards,
  });
  const deal = replay.deals[number - 1] as ReplayDeal;
  const moment = momentOf(deal, step);
  const path = `t/${code}/replay?deal=${number}&step=${step}`;
  const duplicate = duplicateOf(replay.parent);
  const back = t(duplicate ? "duplicate.toComparison" : "replay.toTable");
  const better = finding?.play === step ? finding.better : undefined;

  function open(next: number, at = 0) {
    setNumber(next);
    setStep(at);
    setFinding(null);
    setReviewed(undefined);
  }
  /** Stepping off either end of a deal goes on to its neighbour. */
  function go(to: number) {
    if (to > lastStep && number < replay.deals.length) open(number + 1);
    else if (to < 0 && number > 1) open(number - 1, lastStep);
    else setStep(Math.max(0, Math.min(lastStep, to)));
  }
  function show(found: Finding) {
    setFinding(found);
    setStep(found.play);
    scrollTo(0, 0);
  }

  useEffect(() => {
    const timer = setTimeout(() => history.replaceState(null, "", new URL(path, document.baseURI)), addressDelayMs);
    return () => clearTimeout(timer);
  }, [path]);
  useLayoutEffect(() => {
    function pressed(event: KeyboardEvent) {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (by && !event.altKey && !event.metaKey && !(event.target as Element).closest("input, select")) go(step + by);
    }
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  });

  const button = (label: string, path: string, onClick: () => void) => (
    <button type="button" class="icon-button" aria-label={label} title={label} onClick={onClick}>
      <Icon path={path} />
    </button>
  );
  return (
    <main class="replay">
      <div class="replay-stage felt-cloth">
        <div class="replay-bar">
          <a class="icon-button" href={duplicate ?? `t/${code}`} aria-label={back} title={back}>
            <Icon name="left" />
          </a>
          <h1>{t("replay.title")}</h1>
          <select
            class="input"
            aria-label={t("sheet.deals")}
            value={number}
            onChange={(event) => open(Number(event.currentTarget.value))}
          >
            {[...replay.deals.keys()].map((i) => (
              <option key={i} value={i + 1}>
                {t("sheet.deal", { deal: i + 1 })}
              </option>
            ))}
          </select>
        </div>
        <OpenTable
          seating={seating}
          trumps={replay.trumps}
          deal={deal}
          moment={moment}
          asTeams={bidsAsTeams(replay)}
          marked={better?.card ? [better.card] : (better?.pass ?? [])}
        />
        <p class="replay-caption" aria-live="polite">
          {caption(seating, deal, moment, step)}
        </p>
        <div class="replay-steps" data-repeats>
          {button(t("replay.previousTrick"), "m12 6-6 6 6 6m7-12-6 6 6 6", () => go(Math.ceil(step / 4) * 4 - 4))}
          {button(t("replay.previous"), "m15 6-6 6 6 6", () => go(step - 1))}
          <input
            type="range"
            min={0}
            max={lastStep}
            value={step}
            aria-label={t("replay.position")}
            onInput={(event) => go(event.currentTarget.valueAsNumber)}
          />
          {button(t("replay.next"), "m9 6 6 6-6 6", () => go(step + 1))}
          {button(t("replay.nextTrick"), "m12 6 6 6-6 6M5 6l6 6-6 6", () => go(Math.floor(step / 4) * 4 + 4))}
        </div>
      </div>
      <div class="replay-notes stack">
        {bidsAsTeams(replay) && !deal.score.bidsItself && <Conversation seating={seating} deal={deal} />}
        <DealScore seating={seating} sheet={sheet} deal={number} />
        <ProofLine check={check} deal={number} />
        {check.open && <ProofDialog check={check} deal={number} />}
        {reviewed ? (
          <>
            <h2>{t("replay.reviewOf", { deal: number })}</h2>
            <Select
              label={t("replay.reviewSeat")}
              value={reviewed}
              options={fromBottom(replay.you).map((seat) => [seat, seating.names[seat]])}
              onChange={setReviewed}
            />
            <Review key={`${number}${reviewed}`} code={code} deal={number} seat={reviewed} onShow={show} />
          </>
        ) : (
          <button type="button" class="button primary" onClick={() => setReviewed(replay.you ?? "S")}>
            <Icon name="bulb" />
            {t("replay.ask")}
          </button>
        )}
        {replay.deals.length > 1 && (
          <Chart
            seating={seating}
            sheet={sheet}
            target={replay.sharedCards || replay.parent?.kind === "event" ? undefined : replay.rules.target}
          />
        )}
        {replay.finished && replay.you && !duplicate && <PlayTheseCards table={code} seat={replay.you} />}
        {!onDevice(code) && (
          <button type="button" class="button" onClick={() => copyText(shareUrl(path))}>
            <Icon name="link" />
            {t("replay.share")}
          </button>
        )}
        <button
          type="button"
          class="button"
          onClick={() => api.record(code).then((record) => saveJson(`spades-${code}.json`, record), toastRefusal)}
        >
          <Icon name="download" />
          {t("replay.save")}
        </button>
      </div>
    </main>
  );
}

/** What was said in a deal's team bidding. */
function Conversation({ seating, deal: { dealer, said, score } }: { seating: Seating; deal: ReplayDeal }) {
  const bids = bySeat((seat) => score.bids[seat].tricks);
  const blind = seats.filter((seat) => score.bids[seat].blind);
  return (
    <ol class="replay-talk" aria-label={t("replay.bidding")}>
      {biddingOrder(dealer, true).map((seat) => (
        <li key={seat}>
          <bdi class="soft">{seating.names[seat]}:</bdi> {talkOf({ bids, said, blind }, seat)}
        </li>
      ))}
    </ol>
  );
}

function caption({ names, you }: Seating, deal: ReplayDeal, { trick, winner }: Moment, step: number): string {
  const last = trick.at(-1);
  const who = (seat: Seat) => (seat === you ? ".you" : "");
  if (!last) {
    const passes = deal.passes.map(({ seat, cards }) =>
      t(`replay.passed${who(seat)}`, { name: names[seat], cards: cardNames(cards) }),
    );
    return [`${t("replay.start")}.`, ...(deal.score.bidsItself ? [t("play.noBids")] : passes)].join(" ");
  }
  const played = t(`say.played${who(last.seat)}`, { name: names[last.seat], card: cardName(last.card) });
  const taken = winner ? t(`say.trick${who(winner)}`, { name: names[winner] }) : "";
  return `${t("replay.trick", { trick: Math.ceil(step / 4) })}. ${played} ${taken}`;
}
