import { type Theme, theme } from "../appearance";
import { CallSwitch } from "../calls/CallSwitch";
import { AlwaysOnDevice } from "../device/AlwaysOnDevice";
import { PreferencesPanel } from "../play/PreferencesPanel";
import { type Language, language, languages, t } from "../text";
import { Dialog } from "../ui/Dialog";
import { Choices } from "../ui/fields";
import { switchLanguage } from "./switchLanguage";

const themes: Theme[] = ["system", "light", "dark"];

export function SettingsDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={t("nav.settings")} onClose={onClose}>
      <Choices
        label={t("look.language")}
        value={language.value}
        options={Object.entries(languages).map(([code, { name }]) => [code as Language, name])}
        onChange={switchLanguage}
      />
      <Choices
        label={t("look.theme")}
        value={theme.value}
        options={themes.map((name) => [name, t(`look.${name}`)])}
        onChange={(name) => (theme.value = name)}
      />
      <PreferencesPanel />
      <CallSwitch />
      <AlwaysOnDevice />
    </Dialog>
  );
}
