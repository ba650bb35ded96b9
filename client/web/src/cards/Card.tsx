import "./card.css";
import { useMemo } from "preact/hooks";
import { preferences } from "../preferences";
import type { Suit } from "../protocol";
import { t } from "../text";
import { court, jester, type Layer } from "./figures";
import { dot, mirrored, pipPlaces, pips, ranks, star } from "./shapes";

export const isJoker = (card: string): card is "BJ" | "LJ" => card[1] === "J";
const turned = "rotate(180 50 70)";

/** A card such as "AS" or "BJ", or without one a card's back. It is a picture only: name it beside. */
export function Card({ card, trump }: { card?: string; trump?: boolean }) {
  const kind = card ? `suit-${isJoker(card) ? card : card[1]}` : "back";
  return (
    <svg
      class={`card ${kind} ${preferences.fourColours.value ? "four-colours" : ""}`}
      viewBox="0 0 100 140"
      aria-hidden="true"
    >
      <rect class="stock" x=".5" y=".5" width="99" height="139" rx="8" />
      {card ? <Face card={card} trump={trump === true && card[1] !== "S"} /> : <Back />}
    </svg>
  );
}

/** A suit's pip, at the size and in the colour of the text around it. */
export function SuitIcon({ suit }: { suit: Suit }) {
  return (
    <svg class="suit-icon" viewBox="-11 -11 22 22" aria-hidden="true">
      <path d={pips[suit]} />
    </svg>
  );
}

const Face = ({ card, trump }: { card: string; trump: boolean }) => useMemo(() => drawFace(card, trump), [card, trump]);

function drawFace(card: string, trump: boolean) {
  const rank = card[0] ?? "";
  const suit = card[1] as Suit;
  const joker = isJoker(card);
  const figure = joker ? jester : court(rank, suit);
  const corner = joker ? (
    <path d={star} transform="translate(13.8 19)" />
  ) : (
    <>
      <path class="rank" d={ranks[rank]} transform="translate(6.5 9) scale(.96)" />
      <path d={pips[suit]} transform="translate(13.3 43) scale(.82)" />
    </>
  );
  const half = figure && <Figure layers={figure} />;
  return (
    <>
      {figure && <path class="ground" d="M27 5h64q4 0 4 4v73H73v53H9q-4 0-4-4V58h22z" />}
      {joker ? <JokerWord card={card} /> : corner}
      {half}
      <g transform={turned}>
        {corner}
        {half}
      </g>
      {figure ? <Belt pip={joker ? star : pips[suit]} /> : <Pips rank={rank} suit={suit} />}
      {(trump || joker) && (
        <g transform="translate(13.3 63.5)">
          <circle class="spade" r="9.5" />
          <path class="paper" d={pips.S} transform="scale(.62)" />
        </g>
      )}
    </>
  );
}

/** "Big" or "little". It runs down the strip that a hand leaves in sight, and fills it in any font or language. */
function JokerWord({ card }: { card: "BJ" | "LJ" }) {
  return (
    <text class="joker-word" transform="translate(8 5) rotate(90)" textLength="48" lengthAdjust="spacingAndGlyphs">
      {t(`card.mark.${card}`)}
    </text>
  );
}

function Figure({ layers }: { layers: Layer[] }) {
  return (
    <g class="figure" transform="translate(53 0)">
      {layers.map(([paint, path]) => (
        <path key={path} class={paint} d={path} />
      ))}
    </g>
  );
}

function Belt({ pip }: { pip: string }) {
  return (
    <g class="figure" transform="translate(50 70)">
      <path class="gold" d="M-40 0q0-2.6 6-2.6h70q4 0 4 2.6t-6 2.6h-70q-4 0-4-2.6" />
      <path class="beads" d="M-35 0h71" />
      <circle class="paper" r="7" />
      <path class="pip" d={pip} transform="scale(.46)" />
    </g>
  );
}

const scroll = mirrored("M0,-4C-3,2 -12,6 -12,-1C-12,-5 -7,-5 -7,-2M0,-12L-2,-9 0,-6M0,4C-2,9 -6,9 -8,8");

function Pips({ rank, suit }: { rank: string; suit: Suit }) {
  if (rank === "A") {
    return (
      <g transform="translate(50 70)">
        {suit === "S" && (
          <>
            <circle class="ring" r="31" />
            <circle class="ring dotted" r="28" />
          </>
        )}
        <path d={pips[suit]} transform={suit === "S" ? "translate(0 -1) scale(2.3)" : "scale(2.1)"} />
        {suit === "S" && <path class="ring" d={scroll} />}
      </g>
    );
  }
  const count = rank === "T" ? 10 : Number(rank);
  const size = count < 4 ? 1.3 : count < 7 ? 1.1 : count < 9 ? 1.02 : 0.95;
  return pipPlaces(count).map(([x, y]) => (
    <path
      key={`${x} ${y}`}
      d={pips[suit]}
      transform={`translate(${50 + x} ${70 + y}) scale(${y > 0 ? -size : size})`}
    />
  ));
}

const lattice = Array.from({ length: 70 }, (_, i) => {
  const [x, y] = [14 + (i % 7) * 12, 16 + Math.floor(i / 7) * 12];
  return `M${x} ${y - 6}q0 6 6 6-6 0-6 6 0-6-6-6 6 0 6-6`;
}).join("");

function Back() {
  return (
    <>
      <rect class="field" x="5" y="5" width="90" height="130" rx="4.5" />
      <path class="lattice" d={lattice} />
      <path class="field" d={dot(50, 70, 23)} />
      <circle class="ring" cx="50" cy="70" r="20" />
      <path class="emblem" d={pips.S} transform="translate(50 69.5) scale(1.2)" />
    </>
  );
}
