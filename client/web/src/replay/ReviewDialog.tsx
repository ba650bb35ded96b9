import { createPortal } from "preact";
import { useState } from "preact/hooks";
import type { Replay, View } from "../protocol";
import { Refused } from "../refusal";
import { tableApi } from "../table/requests";
import { people } from "../table/roles";
import { refusalText, t } from "../text";
import { useBackCloses } from "../ui/back";
import { Dialog } from "../ui/Dialog";
import { useFetched } from "../ui/fetched";
import { Icon } from "../ui/Icon";
import { Failed, Waiting } from "../ui/Waiting";
import { type Place, viewOf } from "./place";
import { ReplayScreen } from "./ReplayScreen";

interface Props {
  view: View;
  deal: number;
  onClose(): void;
}

/** The review, laid over a match that goes on, so that the reader keeps their seat. */
export function ReviewDialog({ view, deal, onClose }: Props) {
  const { code } = view;
  // Bots wait as long as it takes.
  const awaited = view.legal !== null && (people(view).length > 1 || view.turn?.msLeft !== null);
  const { value: replay, error, retry } = useFetched(() => fetchReplay(code, deal), code);
  const [place, setPlace] = useState<Place>({ deal, review: view.you ?? "S" });
  const exit = (
    <button type="button" class="icon-button" aria-label={t("replay.toTable")} onClick={onClose}>
      <Icon name="close" />
    </button>
  );
  // Outside the table, whose styles are not meant for it.
  return createPortal(
    <Dialog title={t("review.title")} onClose={onClose} class={replay ? "review-dialog" : ""}>
      <div class="review-awaited" role="status">
        {awaited && (
          <button type="button" class="button gold small" onClick={onClose}>
            {t("review.awaited")}
          </button>
        )}
      </div>
      {!replay && (error ? <Failed text={refusalText(error)} retry={retry} /> : <Waiting />)}
      {replay && (
        <ReplayScreen
          code={code}
          replay={replay}
          place={place}
          ways={{ visit: setPlace, slide: setPlace }}
          exit={exit}
          atTable
        />
      )}
      {viewOf(place) !== "summary" && <BackCloses onBack={() => setPlace({ deal, review: place.review })} />}
    </Dialog>,
    document.body,
  );
}

/** Another server than the table's may be a moment behind it. */
async function fetchReplay(code: string, deals: number): Promise<Replay> {
  const replay = await tableApi.replay(code);
  if (replay.deals.length < deals) throw new Refused({ code: "unavailable" });
  return replay;
}

function BackCloses({ onBack }: { onBack(): void }) {
  useBackCloses(onBack);
  return null;
}
