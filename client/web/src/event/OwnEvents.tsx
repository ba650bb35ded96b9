import { useFetched } from "../ui/fetched";
import { Icon } from "../ui/Icon";
import { myEvents } from "./api";

const mostShown = 3;

/** Links to the player's events that are not over, or else to their last. */
export function OwnEvents({ player }: { player: string }) {
  const all = useFetched(myEvents, player).value?.events ?? [];
  const running = all.filter(({ phase }) => phase !== "finished");
  return (
    <>
      {(running.length > 0 ? running.slice(0, mostShown) : all.slice(0, 1)).map(({ code, name }) => (
        <a key={code} class="button small" href={`e/${code}`}>
          <Icon name="trophy" />
          <bdi>{name}</bdi>
        </a>
      ))}
    </>
  );
}
