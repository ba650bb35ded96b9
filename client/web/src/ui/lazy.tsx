import { signal } from "@preact/signals";
import { type ComponentType, type FunctionComponent, h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../text";
import { Dialog } from "./Dialog";
import { Failed, Waiting } from "./Waiting";

const failure = () => <Failed text={t("ui.loadFailed")} retry={() => location.reload()} />;

/** A dialog has no place in the page where its failure could stand, so that is a dialog too. */
function FailedAside({ onClose }: { onClose?(): void }) {
  const [open, setOpen] = useState(true);
  if (!open) return null;
  return (
    <Dialog title={t("fault.title")} onClose={onClose ?? (() => setOpen(false))}>
      {failure()}
    </Dialog>
  );
}

/**
 * Splits a component off the first load:
 * const Profile = lazy(async () => (await import("./Profile")).Profile).
 * A quiet one shows nothing while it loads. An optional one is quiet about a failure too: play goes on without it.
 */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  { optional = false, quiet = optional }: { optional?: boolean; quiet?: boolean } = {},
): FunctionComponent<Props> & { preload(): void } {
  const loaded = signal<ComponentType<Props> | "failed" | null>(null);
  let asked = false;
  function preload() {
    if (asked) return;
    asked = true;
    load().then(
      (component) => (loaded.value = component),
      () => (loaded.value = "failed"),
    );
  }
  function Lazy(props: Props) {
    preload();
    if (loaded.value === "failed" && optional) return null;
    // Browsers remember a failed import, and after an upgrade its file is gone: only a reload helps.
    if (loaded.value === "failed") return quiet ? <FailedAside {...props} /> : failure();
    if (loaded.value) return h(loaded.value, props);
    return quiet ? null : <Waiting />;
  }
  return Object.assign(Lazy, { preload });
}
