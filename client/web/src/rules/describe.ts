import type { Rules, Settings } from "../protocol";
import { language, t } from "../text";

type Sentence = (rules: Rules) => string | false;

const bags: Sentence = ({ bagLimit, bagPenalty }) =>
  bagLimit ? t("differs.bags", { count: bagLimit, penalty: bagPenalty }) : t("differs.noBags");

const blindContract: Sentence = ({ blindContract: least, blindLoss }) =>
  least > 0 && t(`differs.blindContract.${blindLoss}`, { least });

const sets: Sentence = ({ setsToLose, setsInARow }) =>
  setsToLose > 0 && t(setsInARow ? "differs.setsInARow" : "differs.sets", { sets: setsToLose });

/** What each rule means when it is not classic's, the weightiest first. A new rule must be given its words here. */
const sentences: Record<Exclude<keyof Rules, "preset">, Sentence> = {
  partners: () => t("differs.solo"),
  bidding: ({ bidding }) => bidding !== "free" && t(`differs.${bidding}`),
  deck: ({ deck }) => deck !== "standard" && t(`differs.${deck}`),
  firstDeal: () => t("differs.bidsItself"),
  blindContract,
  blindLoss: blindContract,
  setsToLose: sets,
  setsInARow: sets,
  target: ({ target }) => t("differs.target", { count: target }),
  losingScore: ({ losingScore }) => losingScore !== null && t("differs.losingScore", { score: losingScore }),
  maxDeals: ({ maxDeals }) => t("differs.maxDeals", { count: maxDeals }),
  nilValue: ({ nilValue, bidding }) =>
    nilValue ? t("differs.nilValue", { count: nilValue }) : bidding !== "team" && t("differs.noNil"),
  nilTricksCount: () => t("differs.nilTricksCount"),
  blindNil: ({ blindNil, nilValue }) => blindNil !== "off" && t(`differs.blind.${blindNil}`, { points: 2 * nilValue }),
  nilPass: ({ nilPass }) => t("differs.nilPass", { count: nilPass }),
  blindNilPass: ({ blindNilPass }) => t("differs.blindNilPass", { count: blindNilPass }),
  minContract: ({ minContract }) => t("differs.minContract", { tricks: minContract }),
  tenFor200: () => t("differs.tenFor200"),
  boston: ({ boston }) => boston !== "off" && t(`differs.boston.${boston}`),
  bagValue: ({ bagValue }) => (bagValue ? t("differs.bagCost", { count: -bagValue }) : t("differs.bagIsNothing")),
  bagLimit: bags,
  bagPenalty: bags,
  spadesLead: ({ spadesLead }) => spadesLead !== "broken" && t(`differs.lead.${spadesLead}`),
};

/** Says in plain words how rules differ from classic. */
export function differences(rules: Rules, classic: Rules): string[] {
  const changed = (Object.keys(sentences) as (keyof typeof sentences)[]).filter((key) => rules[key] !== classic[key]);
  return [...new Set(changed.flatMap((key) => sentences[key](rules) || []))];
}

const units = [
  ["day", 86_400],
  ["hour", 3_600],
  ["minute", 60],
] as const;

/** Writes a time in its largest whole unit: "30 seconds", "2 minutes", "1 day". */
export function duration(seconds: number): string {
  const [unit, size] = units.find(([, size]) => seconds % size === 0) ?? ["second", 1];
  return new Intl.NumberFormat(language.value, { style: "unit", unit, unitDisplay: "long" }).format(seconds / size);
}

/** Says how a table is run, in a few words each. */
export function settingsSummary({ turnSeconds, spectators, pace, ...rest }: Settings): string[] {
  return [
    t(rest.public ? "summary.public" : "summary.private"),
    turnSeconds ? t("summary.clock", { time: duration(turnSeconds) }) : t("setup.noClock"),
    t(`summary.${pace}`),
    t(spectators ? "summary.watchers" : "summary.noWatchers"),
  ];
}
