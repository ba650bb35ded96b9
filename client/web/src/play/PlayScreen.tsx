import "./cloth.css";
import "./play.css";
import "./screens.css";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { SuitIcon } from "../cards/Card";
import type { TableLink } from "../connection";
import { preferences } from "../preferences";
import { cardsAreSealed, useDealCheck } from "../proof/dealCheck";
import { ProofMark } from "../proof/ProofMark";
import { witness } from "../proof/witness";
import type { Seat } from "../protocol";
import { people } from "../table/roles";
import { t } from "../text";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { useTurnTitle, useWakeLock } from "./attention";
import { Dock } from "./Dock";
import { Hand } from "./Hand";
import { byKeys, useTableKeys } from "./keys";
import { OwnButtons } from "./OwnButtons";
import { Plate } from "./Plate";
import { Prompt } from "./Prompt";
import { ReactButton } from "./ReactButton";
import { Scores } from "./Scores";
import { fromBottom, seatingOf } from "./seats";
import { dealTitle } from "./speech";
import { bidsAsTeams } from "./standing";
import { PlayState } from "./state";
import { Trick } from "./Trick";

const LastTrick = lazy(async () => (await import("./LastTrick")).LastTrick, { optional: true });
const Result = lazy(async () => (await import("./Result")).Result);
const ScoreSheet = lazy(async () => (await import("./Result")).ScoreSheet);
const ProofDialog = lazy(async () => (await import("../proof/ProofDialog")).ProofDialog, { quiet: true });
const ReviewDialog = lazy(async () => (await import("../replay/ReviewDialog")).ReviewDialog, { quiet: true });
const TalkBubble = lazy(async () => (await import("./lazyTeam")).TalkBubble, { quiet: true });
const ReactionBubble = lazy(async () => (await import("./Reactions")).ReactionBubble, { optional: true });

const meetingMs = 300;

interface Props {
  link: TableLink;
  /** The buttons at the end of the top bar. */
  tools?: ComponentChildren;
  /** Shown at the top of the felt, where they never move your cards. */
  notices?: ComponentChildren;
}

/** A table from its first deal to its result. The link must have a view. */
export function PlayScreen({ link, tools, notices }: Props) {
  const state = useMemo(() => new PlayState(link), [link]);
  useLayoutEffect(() => state.follow(), [state]);
  const [sheetOpen, setSheetOpen] = useState(false);
  const [reviewed, setReviewed] = useState<number | null>(null);
  const { view } = state;
  const finished = view.phase === "finished";
  useLayoutEffect(() => witness(link), [link]);
  // A watcher checks only on asking, so that a crowd does not fetch the record all at once.
  const check = useDealCheck({
    code: view.code,
    deck: view.rules.deck,
    commitment: link.commitment.value,
    entropy: link.ownEntropy.value,
    deals: view.sheet.length,
    unasked: !!view.you && !view.practice,
    shared: view.sharedCards,
    sealed: cardsAreSealed(view),
  });
  useTableKeys(state);
  useTurnTitle(!!state.legal);
  useWakeLock(!finished && !view.paused);
  useEffect(() => {
    if (view.sheet.length > 0) Result.preload();
  }, [view.sheet.length]);

  return (
    <main class={`play felt-cloth ${view.you ? "" : "watching"} ${byKeys.value ? "by-keys" : ""}`}>
      <h1 class="visually-hidden">{t("play.title")}</h1>
      {preferences.letterKeys.value && <p class="visually-hidden">{t("say.keys")}</p>}
      <div class="play-bar">
        <Scores view={view} onOpen={() => setSheetOpen(true)} />
        <div class="play-tools">
          {!view.practice && <ProofMark check={check} />}
          {tools}
        </div>
      </div>
      <div class="play-notices">{notices}</div>
      {finished && !state.finishedTrick.held.value ? (
        <div class="play-result">
          <Result state={state} check={check} onReview={setReviewed} />
        </div>
      ) : (
        <Table state={state} prompt={<Prompt state={state} />} dock={<Dock state={state} onReview={setReviewed} />} />
      )}
      <Log state={state} />
      {sheetOpen && (
        <Dialog title={t("sheet.title")} onClose={() => setSheetOpen(false)}>
          <ScoreSheet view={view} onReview={setReviewed} />
        </Dialog>
      )}
      {check.open && <ProofDialog check={check} />}
      {reviewed && <ReviewDialog view={view} deal={reviewed} onClose={() => setReviewed(null)} />}
    </main>
  );
}

interface TableProps {
  state: PlayState;
  prompt: ComponentChildren;
  dock: ComponentChildren;
}

/** The seats, the trick and your cards, around the line that speaks to you and the panel that lies on the felt. */
export function Table({ state, prompt, dock }: TableProps) {
  const { view } = state;
  const [bottom = "S", ...others] = fromBottom(view.you);
  const held = state.finishedTrick.held.value;
  const card = state.sent.value?.card;
  const cards = held?.cards ?? (card ? [...view.trick, { seat: bottom, card }] : view.trick);
  const broken = view.spadesBroken || view.rules.spadesLead === "any";
  const talking = bidsAsTeams(view) && !view.bidsItself && !view.lastTrick && cards.length === 0;
  if (cards.length > 0) LastTrick.preload();
  const company = people(view).length > 1 || view.watchers > 0;
  const plate = (seat: Seat) => (
    <Plate key={seat} state={state} seat={seat}>
      {talking && <TalkBubble view={view} seat={seat} />}
      {state.link.reaction.value && <ReactionBubble state={state} seat={seat} />}
      {seat === view.you && company && <ReactButton state={state} />}
    </Plate>
  );
  return (
    <>
      <div class="felt">
        <p class="corner">
          <b>{dealTitle(view)}</b>
          {view.watchers > 0 && (
            <span role="img" aria-label={t("play.watchers", { count: view.watchers })}>
              <Icon name="eye" /> {view.watchers}
            </span>
          )}
          {!view.assigned && <span>{t("play.target", { target: view.rules.target })}</span>}
        </p>
        <p class={`corner spades ${broken ? "broken" : ""}`}>
          <SuitIcon suit="S" />
          {t(view.rules.spadesLead === "any" ? "play.spadesAny" : broken ? "play.spadesBroken" : "play.spadesWhole")}
        </p>
        {others.map(plate)}
        <Trick
          seating={seatingOf(view)}
          trumps={view.trumps}
          cards={cards}
          winner={held?.winner}
          swept={state.finishedTrick.swept.value}
          next={view.phase === "playing" && !held && !card ? view.turn?.seat : undefined}
        />
      </div>
      <div class="own-left">{view.lastTrick && <LastTrick view={view} />}</div>
      {plate(bottom)}
      <div class="own-right">{view.you && <OwnButtons state={state} />}</div>
      {prompt}
      {view.you && <Hand state={state} />}
      {dock}
    </>
  );
}

/** Each line is added once and never changed, so a screen reader says it once, in its turn. */
export function Log({ state }: { state: PlayState }) {
  // Screen readers pass over what a live region holds when they first meet it.
  const [met, setMet] = useState(false);
  useEffect(() => void setTimeout(() => setMet(true), meetingMs), []);
  return (
    <div class="visually-hidden" role="log" aria-live="polite" aria-relevant="additions" aria-label={t("play.log")}>
      {met && state.spoken.value.map(({ id, text }) => <p key={id}>{text}</p>)}
    </div>
  );
}
