import { onDevice } from "../device/state";
import type { View } from "../protocol";
import { rulesName } from "../rules/names";
import { RulesInWords, SettingsInWords } from "../rules/RulesInWords";
import { t } from "../text";
import { Dialog } from "../ui/Dialog";

export function RulesDialog({ view, onClose }: { view: View; onClose(): void }) {
  return (
    <Dialog title={view.sharedCards ? t("duplicate.title") : rulesName(view.rules)} onClose={onClose}>
      <RulesInWords rules={view.rules} allDeals={view.assigned} />
      {onDevice(view.code) ? (
        <p class="soft small">{t("device.kept")}</p>
      ) : (
        <SettingsInWords settings={view.settings} />
      )}
      {view.quick && <p class="soft small">{t(view.rated ? "quick.rated" : "quick.unrated")}</p>}
    </Dialog>
  );
}
