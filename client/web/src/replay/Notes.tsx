import { contributionTo } from "../connection/shuffle";
import { onDevice } from "../device/state";
import { duplicateOf, PlayTheseCards } from "../duplicate/PlayTheseCards";
import { Chart } from "../play/Chart";
import { DealScore } from "../play/DealScore";
import { biddingOrder, bySeat, type Seating, seats } from "../play/seats";
import { bidsAsTeams } from "../play/standing";
import { talkOf } from "../play/talk";
import { PracticeLine } from "../practice/PracticeLine";
import { useDealCheck } from "../proof/dealCheck";
import { ProofDialog } from "../proof/ProofDialog";
import { ProofLine } from "../proof/ProofMark";
import type { Replay, ReplayDeal } from "../protocol";
import { shareUrl } from "../site";
import { tableApi } from "../table/requests";
import { t } from "../text";
import { copyText, saveJson } from "../ui/handOver";
import { Icon } from "../ui/Icon";
import { toastRefusal } from "../ui/toast";
import { seatingIn } from "./lineup";
import { type Place, pathTo, viewOf } from "./place";

interface Props {
  code: string;
  replay: Replay;
  place: Place;
  deal: number;
  step: number;
  atTable: boolean;
}

/** What stands beside the open table: the deal's score and its check, and ways to take the match elsewhere. */
export function Notes({ code, replay, place, deal: number, step, atTable }: Props) {
  const deal = replay.deals[number - 1] as ReplayDeal;
  const seating = seatingIn(code, replay, number);
  const sheet = replay.deals.map(({ score }) => score);
  const { commitment = null, entropy = null } = contributionTo(code) ?? {};
  const check = useDealCheck({
    code,
    deck: replay.rules.deck,
    commitment,
    entropy,
    deals: sheet.length,
    unasked: !replay.practice,
    shared: replay.sharedCards,
  });
  const summary = viewOf(place) === "summary";
  const path = pathTo(code, summary ? place : { ...place, deal: number, step });
  const share = !onDevice(code) && !replay.practice && (
    <button type="button" class="button" onClick={() => copyText(shareUrl(path))}>
      <Icon name="link" />
      {t(summary ? "review.share" : "replay.share")}
    </button>
  );
  if (summary) return <>{share}</>;
  return (
    <>
      {!atTable && replay.practice && <PracticeLine from={replay.practice} />}
      {bidsAsTeams(replay) && !deal.score.bidsItself && <Conversation seating={seating} deal={deal} />}
      <DealScore seating={seating} sheet={sheet} deal={number} />
      {!replay.practice && <ProofLine check={check} deal={number} />}
      {check.open && <ProofDialog check={check} deal={number} />}
      {replay.deals.length > 1 && (
        <Chart
          seating={seating}
          sheet={sheet}
          target={replay.sharedCards || replay.parent?.kind === "event" ? undefined : replay.rules.target}
        />
      )}
      {!atTable && replay.finished && replay.you && !replay.practice && !duplicateOf(replay.parent) && (
        <PlayTheseCards table={code} seat={replay.you} />
      )}
      {share}
      <button
        type="button"
        class="button"
        onClick={() => tableApi.record(code).then((record) => saveJson(`spades-${code}.json`, record), toastRefusal)}
      >
        <Icon name="download" />
        {t("replay.save")}
      </button>
    </>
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
