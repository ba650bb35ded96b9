import "./sheet.css";
import type { ComponentChildren } from "preact";
import { Name } from "../players/Name";
import type { Line, ScoredDeal, Side } from "../protocol";
import { t } from "../text";
import { bagPoints, bagsPaid, bidAndTaken, dealNotes, linesOf, nilBidders, wasSet } from "./dealWords";
import { figure, type Seating, sideClass, sideName, sidesOf, signed } from "./seats";

export function SideLabel({ seating, side }: { seating: Seating; side: Side }) {
  return (
    <span class={`side-name ${sideClass(seating, side)}`}>
      <i class="side-mark" />
      <Name text={sideName(seating, side)} />
    </span>
  );
}

/** The heading of a table with a column for each side. */
export function SheetHead({ seating, title }: { seating: Seating; title: string }) {
  return (
    <thead>
      <tr>
        <th scope="col">{title}</th>
        {sidesOf(seating).map((side) => (
          <th key={side} scope="col">
            <SideLabel seating={seating} side={side} />
          </th>
        ))}
      </tr>
    </thead>
  );
}

const points = (n: number, detail?: string) => (
  <>
    {detail && <small>{detail} </small>}
    <span class={n < 0 ? "loss" : ""}>{signed(n)}</span>
  </>
);

const setText = ({ sets }: Line) => (sets ? t("sheet.setNumber", { number: sets }) : t("sheet.set"));

/** One deal of a score sheet, counted from 1, item by item and then in words. A row that no side has is left out. */
export function DealScore({ seating, sheet, deal }: { seating: Seating; sheet: ScoredDeal[]; deal: number }) {
  const scored = sheet[deal - 1];
  if (!scored) return null;
  const notes = dealNotes(seating, sheet, deal);
  const lines = linesOf(seating, scored);
  function row(label: string, cell: (line: Line) => ComponentChildren, kind = "") {
    const cells = lines.map(cell);
    return (
      cells.some(Boolean) && (
        <tr class={kind}>
          <th scope="row">{label}</th>
          {lines.map(({ side }, i) => (
            <td key={side}>{cells[i] || <small>—</small>}</td>
          ))}
        </tr>
      )
    );
  }
  function nils(line: Line) {
    const bidders = nilBidders(seating, line);
    const cell = (worth: number) => points(worth, t(worth > 0 ? "sheet.nilMade" : "sheet.nilFailed"));
    return bidders.length > 0 && bidders.map((seat) => <div key={seat}>{cell(line.nilPoints[seat])}</div>);
  }
  const scoresTricks = (line: Line) => line.contract > 0 || scored.bidsItself;
  const bidPoints = (line: Line) =>
    scoresTricks(line) && points(line.contractPoints, wasSet(line) ? setText(line) : "");
  // Four columns are too narrow for a sentence, so there the bids and the tricks have a row each.
  const bidRows =
    lines.length > 2 ? (
      <>
        {row(t("sheet.bid"), (line) => line.contract > 0 && String(line.contract), "counts")}
        {row(t("sheet.taken"), (line) => scoresTricks(line) && String(line.tricks), "counts")}
        {row(t("sheet.bidPoints"), bidPoints, "bid")}
      </>
    ) : (
      row(
        t("sheet.tricks"),
        (line) =>
          scoresTricks(line) && (
            <>
              <small class="took">{bidAndTaken(line)} </small>
              {bidPoints(line)}
            </>
          ),
      )
    );
  const bags = (line: Line) =>
    points(bagPoints(line), bagPoints(line) === line.newBags ? "" : t("sheet.bagCount", { count: line.newBags }));
  const penalty = (line: Line) => points(line.penalty, t("sheet.bagCount", { count: bagsPaid(sheet, deal, line) }));
  return (
    <>
      <table class={`sheet sides-${lines.length}`}>
        <SheetHead seating={seating} title={t("sheet.deal", { deal })} />
        <tbody>
          {bidRows}
          {row(t("play.nilMark"), nils)}
          {row(t("sheet.bags"), (line) => line.newBags > 0 && bags(line))}
          {row(t("sheet.penalty"), (line) => line.penalty < 0 && penalty(line))}
          {row(t("sheet.boston"), (line) => line.bostonPoints > 0 && points(line.bostonPoints, t("sheet.allTricks")))}
          {row(t("sheet.points"), (line) => points(line.points), "sum")}
          {row(t("sheet.score"), (line) => figure(line.score), "total")}
        </tbody>
      </table>
      {notes.length > 0 && (
        <p class="deal-notes">
          {notes.map((note) => (
            <span key={note}>{note} </span>
          ))}
        </p>
      )}
    </>
  );
}
