import "./review.css";
import { api } from "../api";
import { Card } from "../cards/Card";
import { choiceName, reasonText } from "../play/reasons";
import { bidName } from "../play/standing";
import type { Choice, Finding, Seat } from "../protocol";
import { refusalText, t } from "../text";
import { useFetched } from "../ui/fetched";
import { Failed, Waiting } from "../ui/Waiting";

interface Props {
  code: string;
  deal: number;
  seat: Seat;
  /** Shows a finding in place. Without it, each links to the replay, in a tab of its own. */
  onShow?(finding: Finding): void;
}

/** A seat's costliest moves of a finished deal. For another deal or seat, give it another key. */
export function Review({ code, deal, seat, onShow }: Props) {
  const { value, error, retry } = useFetched(() => api.review(code, deal, seat), code);
  if (error) return <Failed text={refusalText(error)} retry={retry} />;
  if (!value) return <Waiting text={t("replay.reviewing")} />;
  if (value.findings.length === 0) return <p class="review">{t("replay.flawless")}</p>;
  return (
    <div class="review stack tight">
      <p class="soft small">{t("replay.method")}</p>
      <ol>
        {value.findings.map((finding) => {
          const { play, made, better, points } = finding;
          return (
            <li key={JSON.stringify(made)}>
              <div class="swap" aria-hidden="true">
                <Picture choice={made} />
                <Picture choice={better} />
                <small>{t(made.card ? "replay.played" : "replay.chosen")}</small>
                <small>{t("replay.better")}</small>
              </div>
              <div>
                <b>
                  {play > 0 ? t("replay.trick", { trick: Math.ceil(play / 4) }) : t("replay.beforePlay")} ·{" "}
                  {t("replay.cost", { count: points })}
                </b>
                <p>
                  {t("replay.instead", { better: choiceName(better), made: choiceName(made) })}{" "}
                  <span class="soft">{reasonText(better)}</span>
                </p>
                {onShow ? (
                  <button type="button" onClick={() => onShow(finding)}>
                    {t("replay.show")}
                  </button>
                ) : (
                  <a href={`t/${code}/replay?deal=${deal}&step=${play}&review=${seat}`} target="_blank" rel="noopener">
                    {t("replay.show")}
                  </a>
                )}
              </div>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

function Picture({ choice: { card, pass, bid, say, blindNil, blindContract } }: { choice: Choice }) {
  if (card || pass) return <Card card={card ?? pass?.[0]} />;
  if (say) return <span class="bid-slip">{say.possible > 0 ? `${say.sure}+${say.possible}` : say.sure}</span>;
  if (blindContract) return <span class="bid-slip">?</span>;
  return bid !== undefined || blindNil ? <span class="bid-slip">{bidName(bid ?? 0)}</span> : <Card />;
}
