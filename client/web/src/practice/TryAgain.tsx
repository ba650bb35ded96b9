import type { Practice, View } from "../protocol";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import { toastRefusal } from "../ui/toast";

/** Begins a practice afresh, from the same point and seat. */
export function TryAgain({ view, from, class: look }: { view: View; from: Practice; class?: string }) {
  async function open() {
    const { openPractice } = await import("./open");
    await openPractice(from, view.you ?? "S", view.settings.botLevel);
  }
  return (
    <button type="button" class={look} onClick={() => open().catch(toastRefusal)}>
      <Icon name="again" />
      {t("practice.again")}
    </button>
  );
}
