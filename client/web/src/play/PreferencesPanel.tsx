import { preferences } from "../preferences";
import { t } from "../text";
import { Select, Switch } from "../ui/fields";
import { toast } from "../ui/toast";
import { canNotify } from "./attention";
import { forgetTips } from "./tips";

type Switched = Exclude<keyof typeof preferences, "spadesLeft" | "highLeft">;

function toggle(key: Switched, change = (on: boolean): unknown => (preferences[key].value = on)) {
  return (
    <Switch label={t(`prefs.${key}`)} hint={t(`prefs.${key}.hint`)} value={preferences[key].value} onChange={change} />
  );
}

function order(key: "spadesLeft" | "highLeft") {
  return (
    <Select
      label={t(`prefs.${key}`)}
      value={preferences[key].value}
      options={[
        [true, t("prefs.left")],
        [false, t("prefs.right")],
      ]}
      onChange={(left) => (preferences[key].value = left)}
    />
  );
}

async function setNotify(on: boolean) {
  preferences.notify.value = on;
  if (!on || (await Notification.requestPermission()) === "granted") return;
  preferences.notify.value = false;
  toast(t("prefs.notifyBlocked"));
}

function setTips(on: boolean) {
  if (on) forgetTips();
  preferences.tips.value = on;
}

/** The settings of the table, for this browser. */
export function PreferencesPanel() {
  return (
    <div class="stack tight">
      {toggle("sounds")}
      {toggle("fourColours")}
      {toggle("confirmCard")}
      {toggle("playForced")}
      {!preferences.playForced.value && toggle("playLast")}
      {order("spadesLeft")}
      {order("highLeft")}
      {canNotify() && toggle("notify", setNotify)}
      {toggle("tips", setTips)}
      {toggle("letterKeys")}
    </div>
  );
}
