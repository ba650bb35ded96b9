import { useState } from "preact/hooks";
import { botMatch } from "../home/ways";
import { bySeat, fromBottom } from "../play/seats";
import { bidsAsTeams } from "../play/standing";
import { nameAt } from "../players/names";
import type { BySeat, Practice, Replay, ReplayDeal, Seat } from "../protocol";
import { botLevels } from "../rules/names";
import { t } from "../text";
import { Dialog } from "../ui/Dialog";
import { Choices, Select } from "../ui/fields";
import { toastRefusal } from "../ui/toast";
import { openPractice } from "./open";
import { placeOf, type Start, startsOf } from "./points";

export interface PlayOnProps {
  code: string;
  replay: Replay;
  /** Counts from 1. */
  deal: number;
  /** How many of the deal's cards stay played. At 0 the deal begins again, before its bids. */
  step: number;
  /** The seat to offer first, in place of the reader's own. */
  seat?: Seat;
  /** Says where to begin more exactly than a step can: among the bids, at a pass or at the first card. */
  at?: Pick<Practice, "stage" | "made">;
}

/** Asks from which seat and point to play on, and against which bots. */
export function PlayOnDialog({
  code,
  replay,
  deal,
  step,
  at,
  seat: offered,
  onClose,
}: PlayOnProps & { onClose(): void }) {
  const played = replay.deals[deal - 1] as ReplayDeal;
  const lineup = played.lineup ?? replay;
  const players = { seats: bySeat((seat) => ({ name: lineup.names[seat], player: lineup.players[seat] })) };
  const names = bySeat((seat) => nameAt(players, seat));
  const goesOn = deal < replay.deals.length || !replay.finished;
  const starts = startsOf(played, bidsAsTeams(replay), goesOn);
  const [place, setPlace] = useState(placeOf(starts, at ?? { stage: step > 0 ? "playing" : "bidding", made: step }));
  const [seat, setSeat] = useState(offered ?? replay.you ?? "S");
  const [level, setLevel] = useState(botMatch.peek().botLevel);
  const { stage, made } = starts[place] as Start;
  return (
    <Dialog title={t("practice.playOn")} onClose={onClose}>
      <p class="soft">{t("practice.about")}</p>
      <Choices
        label={t("practice.seat")}
        value={seat}
        options={fromBottom(replay.you).map((one) => [one, names[one]])}
        onChange={setSeat}
      />
      <Select
        label={t("practice.from")}
        value={place}
        options={starts.map((start, i) => [i, startText(start, names)])}
        onChange={setPlace}
      />
      <Choices
        label={t("setup.botLevel")}
        value={level}
        options={botLevels.map((one) => [one, t(`level.${one}`)])}
        onChange={setLevel}
      />
      <button
        type="button"
        class="button primary large"
        onClick={() => openPractice({ table: code, deal, stage, made }, seat, level).catch(toastRefusal)}
      >
        {t("practice.start")}
      </button>
      <p class="soft small">{t("practice.replaces")}</p>
    </Dialog>
  );
}

function startText({ stage, made, next }: Start, names: BySeat<string>): string {
  if (!next) return t("practice.at.end");
  const name = names[next];
  if (stage === "bidding") return made === 0 ? t("practice.at.start") : t("practice.at.bid", { name });
  if (stage === "passing") return t("practice.at.pass", { name });
  return t("practice.at.card", { trick: Math.floor(made / 4) + 1, name });
}
