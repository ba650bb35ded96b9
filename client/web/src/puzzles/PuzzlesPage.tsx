import "./puzzles.css";
import { useEffect, useErrorBoundary, useLayoutEffect, useRef, useState } from "preact/hooks";
import { bySeat, fromBottom, partnerOf, seats, sideOf, signed } from "../play/seats";
import type { Decision, Puzzle, Puzzles, Seen } from "../protocol";
import { Refused } from "../refusal";
import { route } from "../router";
import { useBooks } from "../rules/books";
import { Message } from "../shell/Page";
import { Pending } from "../shell/Pending";
import { t } from "../text";
import { useFetched } from "../ui/fetched";
import { Icon } from "../ui/Icon";
import { Exercise } from "./Exercise";
import { changeRecord, keptByLaterRelease, readRecord, useRecord } from "./progress";
import fileUrl from "./puzzles.json?url";
import { isOwn, nextTask, type Task, type Topic, withAnswer, withoutMistake, withTopicRenewed } from "./record";
import { standingIn } from "./seen";

const topics: Topic[] = ["mixed", "own", "bid", "nil", "cover", "set", "bags"];

async function fetchFile(): Promise<Puzzle[]> {
  try {
    const { puzzles }: Puzzles = await (await fetch(fileUrl)).json();
    return puzzles;
  } catch {
    throw new Refused({ code: "unavailable" });
  }
}

/** One puzzle after another. The query holds the topic and the puzzle, so a reload or a link finds it again. */
export function PuzzlesPage() {
  const { value: file, error, retry } = useFetched(fetchFile, null);
  // The route is a new object after each link, Back and Forward, any of which may name another puzzle.
  if (file) return <Solving key={route.value} file={file} />;
  return <Pending title={t("puzzles.title")} error={error} retry={retry} />;
}

/** A task as it is set. The same one may be set twice running, so each has a number. */
interface Round {
  number: number;
  topic: Topic;
  task?: Task;
  /** How far the answer moved the level. */
  gain?: number;
}

function draw(file: Puzzle[], topic: Topic, last?: Task): Task | undefined {
  const record = changeRecord((before) => withTopicRenewed(before, topic, file));
  return nextTask(record, topic, file, last, Math.random());
}

function firstRound(file: Puzzle[]): Round {
  const query = new URLSearchParams(location.search);
  const topic = topics.find((one) => one === query.get("theme")) ?? "mixed";
  const named = [...file, ...readRecord().own].find(({ id }) => id === query.get("id"));
  return { number: 1, topic, task: named ?? draw(file, topic) };
}

function Solving({ file }: { file: Puzzle[] }) {
  const record = useRecord();
  const [round, setRound] = useState(() => firstRound(file));
  const { topic, task, gain } = round;
  const decision = task && (isOwn(task) ? task.decision : task);
  const begin = (topic: Topic) => setRound({ number: round.number + 1, topic, task: draw(file, topic, task) });
  // A mistake that was damaged in storage is let go, or it would come back for ever.
  const [fault, recover] = useErrorBoundary();
  useEffect(() => {
    if (!fault || !task || !isOwn(task)) return;
    changeRecord((before) => withoutMistake(before, task.id));
    begin(topic);
    recover();
  }, [fault]);
  useBooks(decision?.seen.rules);
  useAddress(round);
  const heading = useRef<HTMLHeadingElement>(null);
  const chooser = useRef<HTMLSelectElement>(null);
  const choosing = document.activeElement === chooser.current;
  useLayoutEffect(() => {
    scrollTo(0, 0);
    (choosing ? chooser : heading).current?.focus({ preventScroll: true });
  }, [round.number]);

  if (fault && task && isOwn(task)) return null;
  if (fault) throw fault;
  if (!task || !decision) {
    return (
      <Message
        icon="check"
        title={t(`puzzles.topic.${topic}`)}
        text={t(topic === "own" ? "puzzles.noOwn" : "puzzles.none")}
      >
        <button type="button" class="button primary" onClick={() => begin("mixed")}>
          {t("puzzles.others")}
        </button>
      </Message>
    );
  }

  function count(task: Task, right: boolean) {
    const before = readRecord().level;
    setRound({ ...round, gain: changeRecord((old) => withAnswer(old, task, right)).level - before });
  }
  const bar = (
    <>
      <a class="icon-button" href="./" aria-label={t("ui.home")} title={t("ui.home")}>
        <Icon name="left" />
      </a>
      <h1 ref={heading} tabIndex={-1}>
        {t("puzzles.title")}
      </h1>
      <select
        ref={chooser}
        class="input"
        aria-label={t("puzzles.topic")}
        value={topic}
        onChange={(event) => begin(event.currentTarget.value as Topic)}
      >
        {topics.map((one) => (
          <option key={one} value={one}>
            {t(`puzzles.topic.${one}`)}
            {one === "own" && ` (${record.own.length})`}
          </option>
        ))}
      </select>
    </>
  );
  const about = (
    <>
      <b>{aimOf(decision)}.</b>{" "}
      {isOwn(task) ? t("puzzles.fromOwn") : t("puzzles.difficulty", { difficulty: task.difficulty })}
      <span class="puzzles-level">
        {t("puzzles.level", { level: record.level })}
        {record.answered === 0 && `. ${t("puzzles.levelRises")}`}
        {!!gain && ` (${signed(gain)})`}
        {record.answered > 0 && ` · ${t("puzzles.solved", { solved: record.solved, answered: record.answered })}`}
      </span>
      {keptByLaterRelease() && <span class="puzzles-level problem">{t("puzzles.later")}</span>}
    </>
  );
  return (
    <main class="puzzles">
      <Exercise
        key={round.number}
        decision={decision}
        names={namesAround(decision.seen)}
        bar={bar}
        about={about}
        onFirstTry={(right) => count(task, right)}
      >
        <button type="button" class="button primary" onClick={() => begin(topic)}>
          {t("puzzles.next")}
        </button>
      </Exercise>
    </main>
  );
}

function useAddress({ topic, task }: Round) {
  const title = `${t("puzzles.title")} · ${t("app.name")}`;
  useLayoutEffect(() => {
    const query = new URLSearchParams({ ...(topic !== "mixed" && { theme: topic }), ...(task && { id: task.id }) });
    history.replaceState(history.state, "", `${location.pathname}?${query}`);
    if (task) document.title = title;
  }, [topic, task, title]);
}

function aimOf({ theme, seen, best }: Decision): string {
  if (theme === "bags" && best.reasons?.why.some(({ kind }) => kind === "theirBags")) return t("puzzles.giveBags");
  if (theme === "tricks" && seen.bidsItself) return t("puzzles.takeTricks");
  const opponents = seats.filter((seat) => sideOf(seen, seat) !== sideOf(seen, seen.you));
  const againstNil = opponents.some((seat) => standingIn(seen, seat).nil?.failed === false);
  return t(theme === "set" && againstNil ? "puzzles.setOrBreak" : `puzzles.topic.${theme}`);
}

function namesAround(seen: Seen) {
  const across = partnerOf(seen, seen.you) ? t("play.partner") : t("puzzles.across");
  const names = [t("play.you"), t("puzzles.left"), across, t("puzzles.right")];
  return bySeat((seat) => names[fromBottom(seen.you).indexOf(seat)] ?? "");
}
