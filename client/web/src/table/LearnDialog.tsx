import { t } from "../text";
import { Dialog } from "../ui/Dialog";
import { lazy } from "../ui/lazy";

const HowToPlay = lazy(async () => (await import("../learn/HowToPlay")).HowToPlay);

/** How to play, read without leaving the table or its queue. */
export function LearnDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={t("nav.learn")} onClose={onClose} wide>
      <HowToPlay />
    </Dialog>
  );
}
