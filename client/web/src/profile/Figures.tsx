import type { Stats } from "../protocol";
import { language, t } from "../text";

export function Figures({ stats }: { stats: Stats }) {
  const ratio = (part: number, whole: number, options: Intl.NumberFormatOptions) =>
    whole ? new Intl.NumberFormat(language.value, options).format(part / whole) : "–";
  const share = (part: number, whole: number) => ratio(part, whole, { style: "percent" });
  const outOf = (part: number, whole: number) => t("stats.outOf", { part, whole });
  const figures = [
    [t("stats.matches"), stats.matches, t("stats.deals", { count: stats.deals })],
    [t("stats.wins"), stats.wins, share(stats.wins, stats.matches)],
    [t("stats.streak"), stats.streak, t("stats.best", { best: stats.bestStreak })],
    [t("stats.contracts"), share(stats.contractsMade, stats.contracts), outOf(stats.contractsMade, stats.contracts)],
    [t("stats.nils"), share(stats.nilsMade, stats.nils), outOf(stats.nilsMade, stats.nils)],
    [
      t("stats.bags"),
      ratio(stats.bags, stats.deals, { maximumFractionDigits: 1 }),
      t("stats.inAll", { bags: stats.bags }),
    ],
  ];
  return (
    <dl class="profile-figures panel">
      {figures.map(([label, figure, detail]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd class="profile-figure">{figure}</dd>
          <dd class="soft small">{detail}</dd>
        </div>
      ))}
    </dl>
  );
}
