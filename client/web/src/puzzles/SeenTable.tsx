import { SuitIcon } from "../cards/Card";
import { TricksAndBid } from "../play/Plate";
import {
  figure,
  fromBottom,
  partnerOf,
  placeOf,
  type Seating,
  sideClass,
  sideName,
  sideOf,
  sidesOf,
} from "../play/seats";
import { bidsAsTeams, standingText } from "../play/standing";
import { Trick } from "../play/Trick";
import { talkOf } from "../play/talk";
import { Name } from "../players/Name";
import type { Seat, Seen } from "../protocol";
import { listOf, t } from "../text";
import { standingIn, voidsOf } from "./seen";

interface Props {
  seen: Seen;
  seating: Seating;
}

/** The table as one seat saw it: the score, each seat's bid and tricks, and the trick so far. */
export function SeenTable({ seen, seating }: Props) {
  const awaited = seen.legal.cards ? seen.you : undefined;
  return (
    <>
      <ul class="seen-scores">
        {sidesOf(seating).map((side) => (
          <li key={side} class={sideClass(seating, side)}>
            <span class="side-name">
              <i class="side-mark" />
              <Name text={sideName(seating, side)} />
            </span>
            <b>{figure(seen.score[side] ?? 0)}</b>
            {seen.rules.bagLimit > 0 && <small>{t("sheet.bagCount", { count: seen.bags[side] ?? 0 })}</small>}
            {!!seen.sets?.[side] && (
              <small>{t("say.sets", { sets: seen.sets[side], most: seen.rules.setsToLose })}</small>
            )}
          </li>
        ))}
      </ul>
      <div class={`seen-table ${awaited ? "" : "no-trick"}`}>
        {fromBottom(seen.you).map((seat) => (
          <SeenSeat key={seat} seen={seen} seating={seating} seat={seat} />
        ))}
        {awaited && <Trick seating={seating} trumps={seen.trumps} cards={seen.trick} next={awaited} still />}
      </div>
    </>
  );
}

function SeenSeat({ seen, seating, seat }: Props & { seat: Seat }) {
  const standing = standingIn(seen, seat);
  const voids = seat === seen.you ? [] : voidsOf(seen, seat);
  const { bids, said, blind = [] } = seen;
  const talk = bidsAsTeams(seen) && !seen.legal.cards && said && talkOf({ bids, said, blind }, seat);
  const name = seating.names[seat];
  const isPartner = seat === partnerOf(seating, seen.you) && name !== t("play.partner");
  return (
    <p class={`seen-seat at-${placeOf(seat, seen.you)} ${sideClass(seating, sideOf(seating, seat))}`}>
      <span class="side-name">
        <i class="side-mark" />
        <Name text={name} />
      </span>
      {isPartner && <span class="visually-hidden">{t("play.partner")}</span>}
      <TricksAndBid standing={standing} />
      <span class="visually-hidden">{standingText(standing)}</span>
      {talk && <small>{talk}</small>}
      {voids.length > 0 && (
        <small
          role="img"
          aria-label={t("exercise.outOf", { suits: listOf(voids.map((suit) => t(`card.of.${suit}`))) })}
        >
          {t("exercise.out")}
          {voids.map((suit) => (
            <SuitIcon key={suit} suit={suit} />
          ))}
        </small>
      )}
    </p>
  );
}
