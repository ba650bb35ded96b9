import { useState } from "preact/hooks";
import { eraseDeviceFigures } from "../coach/figures";
import { loadProgram, refreshDeviceMatches } from "../device/load";
import { deviceHolds, deviceMatches, noteHolding, onDevice } from "../device/state";
import { changeRecord } from "../puzzles/progress";
import { refusalText, t } from "../text";
import { Confirm } from "../ui/Confirm";
import { useFetched } from "../ui/fetched";
import { Failed, Waiting } from "../ui/Waiting";
import { Figures } from "./Figures";
import { PastMatchRow } from "./PastMatches";
import { Trend } from "./Trend";

async function erase() {
  await (await loadProgram()).ask("DELETE matches");
  noteHolding("nothing");
  eraseDeviceFigures();
  // A mistake's id begins with its table's code.
  changeRecord((record) => ({ ...record, own: record.own.filter(({ id }) => !onDevice(id)) }));
  deviceMatches.value = null;
}

/** The matches that were played on this device, apart from those that the server knows. */
export function OnDevice() {
  const [erasing, setErasing] = useState(false);
  const any = deviceHolds() !== "nothing";
  const { error, retry } = useFetched(async () => any && refreshDeviceMatches(), null);
  const kept = deviceMatches.value;
  if (!any) return null;
  return (
    <section class="stack" aria-labelledby="on-device">
      <div>
        <h2 id="on-device">{t("device.stats")}</h2>
        <p class="soft small">{t("device.statsText")}</p>
      </div>
      {!kept && (error ? <Failed text={refusalText(error)} retry={retry} /> : <Waiting />)}
      {kept && <Figures stats={kept.stats} />}
      {kept && <Trend ofDevice />}
      {kept && kept.past.length > 0 && (
        <div class="panel">
          <ul class="ruled">
            {kept.past.map((match) => (
              <PastMatchRow key={match.code} match={match} />
            ))}
          </ul>
        </div>
      )}
      <div class="row">
        <button type="button" class="button quiet small" onClick={() => setErasing(true)}>
          {t("device.erase")}
        </button>
      </div>
      {erasing && (
        <Confirm
          title={t("device.erase")}
          text={t("device.eraseText")}
          action={t("device.eraseNow")}
          onConfirm={erase}
          onClose={() => setErasing(false)}
        />
      )}
    </section>
  );
}
