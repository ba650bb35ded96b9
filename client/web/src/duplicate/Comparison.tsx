import { choiceName } from "../play/reasons";
import { signed } from "../play/seats";
import { Name } from "../players/Name";
import type { DealResult, Duplicate, DuplicateResult, Parting } from "../protocol";
import { isRefusal } from "../refusal";
import { refusalText, t } from "../text";
import { useFetched } from "../ui/fetched";
import { Select } from "../ui/fields";
import { Failed } from "../ui/Waiting";
import { Picture } from "./Picture";
import { requests } from "./requests";
import type { Entrant } from "./words";

interface Props {
  duplicate: Duplicate;
  you: DuplicateResult;
  others: Entrant[];
  /** There is none until the first bot has finished. */
  rival?: Entrant;
  onChoose(id: string): void;
}

/** Your deals beside par's and anyone else's: as a picture, and then one by one. */
export function Comparison({ duplicate, you, others, rival, onChoose }: Props) {
  const par = others.find(({ id }) => id === "strong");
  return (
    <section class="duplicate-comparison panel stack" aria-labelledby="comparison">
      <h2 id="comparison">{t("compare.title")}</h2>
      <Picture yours={you.deals} par={par?.deals} rival={rival === par ? undefined : rival} spread={duplicate.spread} />
      {rival && (
        <>
          <Select
            label={t("compare.with")}
            value={rival.id}
            options={others.map(({ id, name }) => [id, name])}
            onChange={onChoose}
          />
          <Deals key={rival.id} duplicate={duplicate} you={you} rival={rival} par={par} />
        </>
      )}
    </section>
  );
}

function Deals({ duplicate, you, rival, par }: Pick<Props, "duplicate" | "you"> & { rival: Entrant; par?: Entrant }) {
  const { value: partings, error, retry } = useFetched(() => requests.partings(duplicate.code, rival.id), null);
  // A duplicate is kept for longer than its first tables.
  const expired = isRefusal(error, "not_found");
  const beside = par && par !== rival ? [rival, par] : [rival];
  const nilIsZero = duplicate.rules.bidding !== "team";
  return (
    <>
      {expired && <p class="soft">{t("compare.expired")}</p>}
      {error && !expired ? <Failed text={refusalText(error)} retry={retry} /> : null}
      <ol class="duplicate-deals">
        {[...you.deals.entries()].map(([i, deal]) => {
          const parting = partings?.deals[i];
          const moment = `replay?deal=${i + 1}&step=${parting?.play ?? 0}`;
          return (
            <li key={i} class="stack tight">
              <table class="duplicate-table">
                <thead>
                  <tr>
                    <th scope="col">{t("sheet.deal", { deal: i + 1 })}</th>
                    <th scope="col">{t("compare.bid")}</th>
                    <th scope="col">{t("compare.took")}</th>
                    <th scope="col">{t("compare.points")}</th>
                  </tr>
                </thead>
                <tbody>
                  <Row name={t("play.you")} deal={deal} nilIsZero={nilIsZero} />
                  {beside.map(({ id, name, deals }) => (
                    <Row
                      key={id}
                      name={id === par?.id ? t("compare.par") : name}
                      deal={deals[i]}
                      nilIsZero={nilIsZero}
                    />
                  ))}
                </tbody>
              </table>
              <p class="duplicate-parting small">{partings && partingText(parting, duplicate, rival.name)}</p>
              <div class="row">
                <a class="button small" href={`t/${you.table}/${moment}`}>
                  {t("compare.yourReplay")}
                </a>
                {rival.table && (
                  <a class="button small" href={`t/${rival.table}/${moment}`}>
                    {t("compare.theirReplay")}
                  </a>
                )}
                <a class="button small" href={`t/${you.table}/replay?deal=${i + 1}&review=${duplicate.seat}`}>
                  {t("replay.review")}
                </a>
              </div>
            </li>
          );
        })}
      </ol>
    </>
  );
}

function Row({ name, deal, nilIsZero }: { name: string; deal?: DealResult; nilIsZero: boolean }) {
  if (!deal) return null;
  return (
    <tr>
      <th scope="row">
        <Name text={name} />
      </th>
      <td>{deal.bid === 0 && nilIsZero ? t("play.nil") : (deal.bid ?? "–")}</td>
      <td>{deal.tricks}</td>
      <td>{signed(deal.points)}</td>
    </tr>
  );
}

function partingText(parting: Parting | null | undefined, { seat }: Duplicate, rival: string): string {
  if (!parting) return t("compare.alike");
  const when = parting.play ? t("compare.atTrick", { trick: Math.ceil(parting.play / 4) }) : t("compare.beforePlay");
  const moves = { yours: choiceName(parting.yours), theirs: choiceName(parting.theirs) };
  // Isolated, so that a name in a right-to-left script does not reorder the sentence.
  const name = `\u2068${rival}\u2069`;
  if (parting.seat === seat) return `${when} ${t("compare.parted", { ...moves, name })}`;
  return `${when} ${t("compare.otherSeatParted", { ...moves, seat: t(`seat.${parting.seat}`) })}`;
}
