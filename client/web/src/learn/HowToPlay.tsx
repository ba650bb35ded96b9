import "./learn.css";
import { Card as CardFace } from "../cards/Card";
import { cardNames } from "../cards/names";
import { readingKeys } from "../play/keys";
import { figure } from "../play/seats";
import type { Card } from "../protocol";
import { PuzzlesOffer } from "../puzzles/PuzzlesLink";
import { route } from "../router";
import { site } from "../site";
import { saysBooks, t } from "../text";
import { Icon } from "../ui/Icon";
import { firstDealProgress } from "./progress";

/** Worked scores: what is added up, and the points that it comes to. */
const examples = {
  made: ["7 × 10", 70],
  set: ["7 × (−10)", -70],
  bags: ["70 + 2", 72],
  penalty: ["70 + 2 − 100", -28],
  nilMade: ["100 + 40 + 1", 141],
  nilFailed: ["−100 + 40 + 1", -59],
  firstHand: ["8 × 10", 80],
  blindMade: ["60 × 2 + 1", 121],
  blindSet: ["6 × (−10)", -60],
} as const;

/** The rules, worked scores, common questions and keys, with the family game first at its own tables. Whoever shows it gives it its title. */
export function HowToPlay() {
  const chapter = (name: "aim" | "trick" | "follow" | "spades" | "bidding" | "scoring" | "bags" | "nil") => (
    <>
      <h2>{t(`learn.${name}.title`)}</h2>
      <p>{t(`learn.${name}`)}</p>
    </>
  );
  const days = site.value?.keepIdleDays;
  const kept = days === undefined ? "" : days > 0 ? t("learn.keptDays", { count: days }) : t("learn.keptForEver");
  const keys = [
    ["← →", t("learn.key.walk")],
    ["↑ ↓", t("learn.key.playable")],
    ["Enter", t("learn.key.enter")],
    ["0–13", t("learn.key.digits")],
    ...Object.entries(readingKeys).map(([key, readout]) => [key, t(`learn.key.${readout}`)]),
  ];
  return (
    <div class="how-to-play">
      {route.value.page === "learn" && <FirstDealOffer />}
      {saysBooks.value && <FamilyGame />}
      {chapter("aim")}
      {chapter("trick")}
      {chapter("follow")}
      <SampleTrick cards={["9H", "KH", "4H", "AC"]} winner="KH" caption={t("learn.highest")} />
      {chapter("spades")}
      <SampleTrick cards={["QD", "AD", "3S", "7D"]} winner="3S" caption={t("learn.trumped")} />
      {chapter("bidding")}
      {chapter("scoring")}
      <Examples names={["made", "set"]} />
      {chapter("bags")}
      <Examples names={["bags", "penalty"]} />
      {chapter("nil")}
      <Examples names={["nilMade", "nilFailed"]} />
      <p class="soft">{t("learn.house")}</p>
      {!saysBooks.value && <FamilyGame />}
      {route.value.page === "learn" && <PuzzlesOffer />}
      <h2>{t("learn.questions")}</h2>
      {(["tricks", "beat", "change", "undo", "claim", "leave"] as const).map((topic) => (
        <div key={topic}>
          <h3>{t(`learn.${topic}.question`)}</h3>
          <p>
            {t(`learn.${topic}.answer`)} {topic === "leave" && kept}
          </p>
        </div>
      ))}
      <h2>{t("learn.keys")}</h2>
      <dl>
        {keys.map(([key, meaning]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** It is not made at a table, which its link would leave. */
function FirstDealOffer() {
  return (
    <div class="first-deal-offer">
      <p>{t("first.offer")}</p>
      <a class="button primary" href="first-deal">
        <Icon name="play" />
        {t(firstDealProgress.value.moves?.length > 0 ? "first.resume" : "first.begin")}
      </a>
    </div>
  );
}

function FamilyGame() {
  const part = (name: "deck" | "firstHand" | "talk" | "blind" | "sets") => (
    <>
      <h3>{t(`learn.family.${name}.title`)}</h3>
      <p>{t(`learn.family.${name}`)}</p>
    </>
  );
  return (
    <>
      <h2>{t("learn.family.title")}</h2>
      <p>
        {t("learn.family.intro")} {!saysBooks.value && t("learn.family.books")}
      </p>
      {part("deck")}
      <SampleTrick cards={["AS", "2S", "KS", "5S"]} winner="2S" caption={t("learn.family.deuce")} />
      {part("firstHand")}
      {part("talk")}
      {part("blind")}
      <Examples names={["firstHand", "blindMade", "blindSet"]} />
      {part("sets")}
    </>
  );
}

function SampleTrick({ cards, winner, caption }: { cards: Card[]; winner: Card; caption: string }) {
  return (
    <figure class="sample-trick">
      <div role="img" aria-label={cardNames(cards)}>
        {cards.map((card) => (
          <span key={card} class={card === winner ? "wins" : ""}>
            <CardFace card={card} />
          </span>
        ))}
      </div>
      <figcaption class="soft small">{caption}</figcaption>
    </figure>
  );
}

function Examples({ names }: { names: (keyof typeof examples)[] }) {
  return (
    <ul class="worked-scores">
      {names.map((name) => {
        const [sum, points] = examples[name];
        return (
          <li key={name}>
            <span>{t(`learn.example.${name}`)}</span>{" "}
            <span class="worked-sum">
              {sum} = <b>{figure(points)}</b>
            </span>
          </li>
        );
      })}
    </ul>
  );
}
