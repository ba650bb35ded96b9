import { useState } from "preact/hooks";
import { TableRow } from "../home/TableRow";
import { navigate } from "../router";
import { rulesName } from "../rules/names";
import { RulesInWords, SettingsInWords } from "../rules/RulesInWords";
import { goToTable } from "../table/intent";
import { t } from "../text";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { Choices } from "../ui/fields";
import { lazy } from "../ui/lazy";
import { toastRefusal } from "../ui/toast";
import { OccasionRow } from "./History";
import { join } from "./join";
import { type InClub, isMember } from "./visit";

const NewEventDialog = lazy(async () => (await import("../event/NewEventDialog")).NewEventDialog, { quiet: true });

const dealChoices = [3, 5, 8];

/** What is going on in the club: its open tables, and the duplicates and events that can still be played. */
export function Tables({ onChangeRules, ...visit }: InClub & { onChangeRules?(): void }) {
  const { club } = visit;
  const [dialog, show] = useState<"rules" | "duplicate" | "event" | null>(null);
  const sit = (code: string) => join(visit).then((joined) => joined && goToTable(code, "sit"), toastRefusal);
  return (
    <section class="home-list club-tables panel" aria-labelledby="club-tables">
      <h2 id="club-tables">{t("club.tables")}</h2>
      {club.tables.length + club.current.length === 0 && <p class="empty-list">{t("club.noTables")}</p>}
      <ul class="ruled">
        {club.tables.map((table) => (
          <TableRow key={table.code} table={table} onSit={() => sit(table.code)} />
        ))}
        {club.current.map((occasion) => (
          <OccasionRow key={occasion.code} {...visit} occasion={occasion} />
        ))}
      </ul>
      <div class="row">
        <button type="button" class="button quiet small" onClick={onChangeRules ?? (() => show("rules"))}>
          {t("club.rulesAre", { rules: rulesName(club.rules) })}
        </button>
        {isMember(club) && (
          <>
            <button type="button" class="button quiet small" onClick={() => show("duplicate")}>
              {t("club.duplicate")}
            </button>
            <button type="button" class="button quiet small" onClick={() => show("event")}>
              {t("event.new.title")}
            </button>
          </>
        )}
      </div>
      {dialog === "rules" && (
        <Dialog title={t("club.rules")} onClose={() => show(null)}>
          <RulesInWords rules={club.rules} />
          <SettingsInWords settings={club.settings} />
        </Dialog>
      )}
      {dialog === "duplicate" && <NewDuplicate {...visit} onClose={() => show(null)} />}
      {dialog === "event" && <NewEventDialog club={club.id} rules={club.rules} onClose={() => show(null)} />}
    </section>
  );
}

function NewDuplicate({ api, onClose }: InClub & { onClose(): void }) {
  const [deals, setDeals] = useState(5);
  return (
    <Confirm
      harmless
      title={t("club.duplicate")}
      text={t("club.duplicateText")}
      action={t("club.duplicateNow")}
      onConfirm={() => api.newDuplicate(deals).then(({ code }) => navigate(`d/${code}`))}
      onClose={onClose}
    >
      <Choices
        label={t("club.deals")}
        value={deals}
        options={dealChoices.map((count) => [count, String(count)] as const)}
        onChange={setDeals}
      />
    </Confirm>
  );
}
