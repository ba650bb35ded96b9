import { useState } from "preact/hooks";
import { asPlayer } from "../home/ways";
import { ensurePlayer } from "../identity/me";
import { navigate } from "../router";
import { numbersAreRight } from "../rules/numbers";
import { RulesPicker } from "../rules/RulesPicker";
import { wholeRules } from "../rules/saved";
import { wantedRules } from "../rules/wanted";
import { t } from "../text";
import { Dialog } from "../ui/Dialog";
import { Choices } from "../ui/fields";
import { toastRefusal } from "../ui/toast";
import { requests } from "./requests";

const lengths = [1, 3, 5, 8, 12];

/** Shuffles a few deals under the player's own rules, and goes to their page, which has the link to send. */
export function NewDuplicate({ onClose }: { onClose(): void }) {
  const [deals, setDeals] = useState(5);
  const [rules, setRules] = useState(wantedRules);
  const make = () =>
    asPlayer(async () => {
      if (!numbersAreRight()) return;
      await ensurePlayer();
      navigate(`d/${(await requests.newDuplicate({ deals, rules: wholeRules(rules) })).code}`);
    }).catch(toastRefusal);
  return (
    <Dialog title={t("duplicate.make")} onClose={onClose}>
      <p class="soft">{t("duplicate.makeText")}</p>
      <Choices
        label={t("duplicate.length")}
        value={deals}
        options={lengths.map((length) => [length, String(length)])}
        onChange={setDeals}
      />
      <div class="stack tight">
        <p aria-hidden="true">{t("setup.preset")}</p>
        <RulesPicker brief rules={rules} onChange={setRules} />
      </div>
      <button type="button" class="button primary large" onClick={make}>
        {t("duplicate.shuffle")}
      </button>
    </Dialog>
  );
}
