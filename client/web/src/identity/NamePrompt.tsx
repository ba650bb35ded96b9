import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../text";
import { Dialog } from "../ui/Dialog";
import { LineForm } from "../ui/LineForm";
import { findPlayer, hasOwnName, me, takeName } from "./me";

const asking = signal<((named: boolean) => void) | null>(null);

/** Asks for a name, or a new one, and tells whether the player gave it. */
export const askName = () => new Promise<boolean>((resolve) => (asking.value = resolve));

/** Sees that there is a player with a name of their own. It resolves to false if they would rather not. */
export async function ensureName(): Promise<boolean> {
  await findPlayer();
  return hasOwnName() || askName();
}

function answer(named: boolean) {
  asking.value?.(named);
  asking.value = null;
}

export const NamePrompt = () => asking.value && <NameDialog />;

function NameDialog() {
  // Once the player to be renamed is gone, the same form would make a new one.
  const renaming = useRef(Boolean(me.value));
  const gone = renaming.current && !me.value;
  useEffect(() => {
    if (gone) answer(false);
  }, [gone]);
  return (
    <Dialog title={t("name.title")} onClose={() => answer(false)}>
      <p class="soft">{t("name.text")}</p>
      <LineForm
        kind="name"
        label={t("name.label")}
        action={t("ui.continue")}
        initial={hasOwnName() ? me.value?.player.name : ""}
        onSubmit={(name) => takeName(name).then(() => answer(true))}
      />
    </Dialog>
  );
}
