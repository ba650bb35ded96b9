import { Name } from "../players/Name";
import { t } from "../text";
import { BlockButton } from "./BlockButton";
import { blocked, useBlocks } from "./list";

/** The profile's list of blocked players, if there are any. */
export function BlockedPlayers() {
  useBlocks();
  if (blocked.value.length === 0) return null;
  return (
    <section class="panel stack tight" aria-labelledby="blocked-players">
      <h2 id="blocked-players">{t("blocks.title")}</h2>
      <p class="soft">{t("blocks.text")}</p>
      <ul class="ruled">
        {blocked.value.map(({ id, name }) => (
          <li key={id}>
            <div class="grow">
              <Name text={name} />
            </div>
            <BlockButton player={id} name={name} />
          </li>
        ))}
      </ul>
    </section>
  );
}
