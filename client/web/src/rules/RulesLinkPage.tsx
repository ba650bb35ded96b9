import { useEffect, useState } from "preact/hooks";
import { api } from "../api";
import { playBots, playFriends } from "../home/ways";
import type { RuleSet } from "../protocol";
import { isRefusal } from "../refusal";
import { Message, Page } from "../shell/Page";
import { refusalText, t } from "../text";
import { useFetched } from "../ui/fetched";
import { Icon } from "../ui/Icon";
import { toastRefusal } from "../ui/toast";
import { Failed, Waiting } from "../ui/Waiting";
import { useBooks } from "./books";
import { type Linked, readLink } from "./link";
import { rulesName } from "./names";
import { RulesInWords } from "./RulesInWords";
import { SaveRules } from "./SaveRules";
import { setsOf, useFreshRules } from "./saved";
import { wantRules } from "./wanted";

/** Where a link to someone's rules lands. Merely opening it changes nothing of the reader's. */
export function RulesLinkPage() {
  const [fragment, setFragment] = useState(location.hash);
  useEffect(() => {
    const readAgain = () => setFragment(location.hash);
    addEventListener("hashchange", readAgain);
    return () => removeEventListener("hashchange", readAgain);
  }, []);
  const linked = readLink(fragment);
  if (!linked) return <Message icon="link" title={t("linked.brokenTitle")} text={t("linked.broken")} />;
  return <Checked key={fragment} linked={linked} />;
}

function Checked({ linked }: { linked: Linked }) {
  const { value: set, error, retry } = useFetched(() => api.checkRules(linked), null);
  if (isRefusal(error, "bad_message")) {
    return <Message icon="warning" title={t("linked.unknownTitle")} text={t("linked.unknown")} />;
  }
  return (
    <Page title={t("linked.title")} narrow>
      {set ? <Offered {...set} /> : error ? <Failed text={refusalText(error)} retry={retry} /> : <Waiting />}
    </Page>
  );
}

function Offered({ name, rules }: RuleSet) {
  const [saving, setSaving] = useState(false);
  const [busy, setBusy] = useState(false);
  useFreshRules();
  useBooks(rules);
  const [saved] = setsOf(rules);
  const play = (way: () => Promise<void>) => async () => {
    if (busy) return;
    setBusy(true);
    wantRules(rules);
    await way().catch(toastRefusal);
    setBusy(false);
  };
  return (
    <section class="rule-offer panel stack">
      <div>
        <p class="soft">{t("linked.title")}</p>
        <h1>
          <bdi>{name || rulesName(rules)}</bdi>
        </h1>
      </div>
      <RulesInWords rules={rules} />
      <div class="row" aria-busy={busy}>
        <button type="button" class="button primary" onClick={play(playBots)}>
          {t("home.bots")}
        </button>
        <button type="button" class="button" onClick={play(playFriends)}>
          {t("home.create")}
        </button>
        {!saved && (
          <button type="button" class="button" onClick={() => setSaving(true)}>
            <Icon name="plus" />
            {t("sets.save")}
          </button>
        )}
      </div>
      {saved && <p class="soft">{t("linked.saved", { name: saved.name })}</p>}
      {saving && <SaveRules rules={rules} name={name} onClose={() => setSaving(false)} />}
    </section>
  );
}
