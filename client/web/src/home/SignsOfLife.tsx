import { me } from "../identity/me";
import type { Activity, Queue } from "../protocol";
import { presetOptions } from "../rules/names";
import { listOf, t } from "../text";

/** Says how many people are at the tables, and who waits for which quick match. The list below has the way in. */
export function SignsOfLife({ activity }: { activity: Activity }) {
  return (
    <div class="home-life">
      {activity.people > 0 && <p class="soft small">{t("life.people", { count: activity.people })}</p>}
      {activity.waiting.map((queue) => (
        <Waiting key={queue.preset} queue={queue} />
      ))}
    </div>
  );
}

function Waiting({ queue }: { queue: Queue }) {
  const others = queue.people.filter(({ id, name }) => name && id !== me.value?.player.id);
  const game = presetOptions().find(([preset]) => preset === queue.preset)?.[1];
  if (others.length === 0 || !game) return null;
  // Isolated, so that a name in a right-to-left script does not reorder the sentence.
  const names = listOf(others.map(({ name }) => `\u2068${name}\u2069`));
  return <p class="small">{t(others.length === 1 ? "life.waits" : "life.wait", { names, game })}</p>;
}
