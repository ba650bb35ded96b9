import { useId, useRef, useState } from "preact/hooks";
import type { ClubChange, Rules, Settings } from "../protocol";
import { numbersAreRight } from "../rules/numbers";
import { RulesPicker } from "../rules/RulesPicker";
import { SettingsFold } from "../rules/TableSetup";
import { refusalText, t } from "../text";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { DialogFoot } from "../ui/DialogFoot";
import { Switch } from "../ui/fields";
import { toastRefusal } from "../ui/toast";
import { ClubLink } from "./Heading";
import type { InClub } from "./visit";

type Props = InClub & { onClose(): void };
type Part = "menu" | "details" | "rules" | "season" | "link" | "close";

/** The owners' menu, and each dialog that it leads to. */
export function Manage(props: Props) {
  const { club, api, refresh, onClose } = props;
  const [part, show] = useState<Part>("menu");
  const [link, setLink] = useState("");
  // Another owner may begin it while this one reads, and that must not make two.
  const [nextSeason] = useState(club.season.number + 1);
  const item = (to: Part, label: string, kind = "button") => (
    <button type="button" class={kind} onClick={() => show(to)}>
      {label}
    </button>
  );
  switch (part) {
    case "menu":
      return (
        <Dialog title={t("club.manage")} onClose={onClose}>
          {item("details", t("club.details"))}
          {item("rules", t("club.rules"))}
          {item("season", t("club.newSeason"))}
          <Switch
            label={t("club.approval")}
            hint={t("club.approvalHint")}
            value={club.approval}
            onChange={(approval) => api.change({ approval }).catch(toastRefusal).then(refresh)}
          />
          {item("link", t("club.newLink"))}
          {item("close", t("club.close"), "button danger")}
        </Dialog>
      );
    case "details":
      return <Details {...props} />;
    case "rules":
      return <ClubRules {...props} />;
    case "season":
      return (
        <Confirm
          harmless
          title={t("club.newSeason")}
          text={t("club.newSeasonText")}
          action={t("club.newSeasonNow", { number: nextSeason })}
          onConfirm={() => api.beginSeason(nextSeason).then(refresh)}
          onClose={onClose}
        />
      );
    case "link":
      return link ? (
        <Dialog title={t("club.linkChanged")} onClose={onClose}>
          <ClubLink club={{ ...club, code: link }} />
        </Dialog>
      ) : (
        <Dialog key={part} title={t("club.newLink")} onClose={onClose}>
          <p>{t("club.newLinkText")}</p>
          <button
            type="button"
            class="button primary"
            onClick={() =>
              api
                .newLink()
                .then(({ code }) => setLink(code), toastRefusal)
                .then(refresh)
            }
          >
            {t("club.newLink")}
          </button>
        </Dialog>
      );
    case "close":
      return (
        <Confirm
          title={t("club.close")}
          text={t("club.closeText")}
          action={t("club.close")}
          onConfirm={() => api.close().then(refresh)}
          onClose={onClose}
        />
      );
  }
}

function Details({ club, api, refresh, onClose }: Props) {
  const id = useId();
  const [before] = useState(club);
  const [name, setName] = useState(club.name);
  const [line, setLine] = useState(club.line);
  const [problem, setProblem] = useState<unknown>(null);
  function save(event: Event) {
    event.preventDefault();
    // What this owner has not touched stays as another may have set it meanwhile.
    const change: ClubChange = { ...(name !== before.name && { name }), ...(line !== before.line && { line }) };
    api.change(change).then(refresh).then(onClose, setProblem);
  }
  return (
    <Dialog title={t("club.details")} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <label class="stack tight">
          {t("club.name")}
          <input class="input" maxLength={100} value={name} onInput={(event) => setName(event.currentTarget.value)} />
        </label>
        <div class="stack tight">
          <label for={id}>{t("club.line")}</label>
          <textarea
            id={id}
            class="input"
            rows={3}
            maxLength={300}
            aria-describedby={`${id}-hint`}
            value={line}
            onInput={(event) => setLine(event.currentTarget.value)}
          />
          <p id={`${id}-hint`} class="soft small">
            {t("club.lineHint")}
          </p>
        </div>
        {problem !== null && (
          <p class="problem" role="alert">
            {refusalText(problem)}
          </p>
        )}
        <button type="submit" class="button primary">
          {t("club.save")}
        </button>
      </form>
    </Dialog>
  );
}

export function ClubRules({ club, api, refresh, onClose }: Props) {
  const [changed, setChanged] = useState<Partial<Settings> & { rules?: Rules }>({});
  // Saving takes the number that is still being typed, which comes too late for this render's state.
  const latest = useRef(changed);
  function change(more: typeof changed) {
    latest.current = { ...latest.current, ...more };
    setChanged(latest.current);
  }
  const save = () =>
    numbersAreRight() && api.change({ settings: latest.current }).then(refresh).then(onClose, toastRefusal);
  return (
    <Dialog title={t("club.rules")} onClose={onClose}>
      <p class="soft">{t("club.rulesText")}</p>
      <RulesPicker brief rules={changed.rules ?? club.rules} onChange={(rules) => change({ rules })}>
        <SettingsFold settings={{ ...club.settings, ...changed }} onChange={change} neverPublic />
      </RulesPicker>
      <DialogFoot>
        <button type="button" class="button primary" onClick={save}>
          {t("club.save")}
        </button>
      </DialogFoot>
    </Dialog>
  );
}
