import { useState } from "preact/hooks";
import { botMatch } from "../home/ways";
import { bySeat, fromBottom } from "../play/seats";
import { bidsAsTeams } from "../play/standing";
import { nameAt } from "../players/names";
import type { BySeat, Replay, ReplayDeal } from "../protocol";
import { botLevels } from "../rules/names";
import { tableApi } from "../table/requests";
import { refusalText, t } from "../text";
import { Dialog } from "../ui/Dialog";
import { useFetched } from "../ui/fetched";
import { Choices, Select } from "../ui/fields";
import { toastRefusal } from "../ui/toast";
import { Failed, Waiting } from "../ui/Waiting";
import { openPractice } from "./open";
import type { PlayOnProps } from "./PlayOn";
import { placeOf, type Start, startsOf } from "./points";

/** Asks from which seat and point to play on, and against which bots. */
export function PlayOnDialog({ onClose, ...props }: PlayOnProps & { onClose(): void }) {
  const {
    value: replay,
    error,
    retry,
  } = useFetched(async () => props.replay ?? tableApi.replay(props.code), props.code);
  return (
    <Dialog title={t("practice.playOn")} onClose={onClose}>
      {replay && <Wish {...props} replay={replay} />}
      {!replay && (error ? <Failed text={refusalText(error)} retry={retry} /> : <Waiting />)}
    </Dialog>
  );
}

function Wish({ code, replay, deal, step, at, seat: offered }: PlayOnProps & { replay: Replay }) {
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
    <>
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
    </>
  );
}

function startText({ stage, made, next }: Start, names: BySeat<string>): string {
  if (!next) return t("practice.at.end");
  const name = names[next];
  if (stage === "bidding") return made === 0 ? t("practice.at.start") : t("practice.at.bid", { name });
  if (stage === "passing") return t("practice.at.pass", { name });
  return t("practice.at.card", { trick: Math.floor(made / 4) + 1, name });
}
