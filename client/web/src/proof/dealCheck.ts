import { useEffect, useState } from "preact/hooks";
import type { Deck, View } from "../protocol";
import { tableApi } from "../table/requests";
import { t } from "../text";
import type { MatchRecord, Verdict } from "./check";
import { testimonyOf } from "./witness";

const retryMs = 5_000;

/** The check of a table's finished deals, as far as it has come. */
export interface DealCheck {
  status: "sealed" | "noDeal" | "notAsked" | "checking" | "fair" | "failed";
  verdict: Verdict;
  commitment: string | undefined;
  entropy: string | null;
  /** Other tables play the same cards, so no player took part in their shuffle. */
  shared: boolean;
  /** Whether its dialog is open. */
  open: boolean;
  setOpen(open: boolean): void;
}

interface Subject {
  code: string;
  deck: Deck;
  /** The commitment that this browser first saw at the table, if it was there. */
  commitment: string | null;
  /** What this browser added to the shuffle, if anything. */
  entropy: string | null;
  /** How many deals are finished. */
  deals: number;
  /** Check at once, rather than when the dialog is opened. */
  unasked: boolean;
  shared?: boolean;
  /** The server does not show the record yet. */
  sealed?: boolean;
}

/**
 * Tells whether a table's finished deals are kept from its own players, because others play the same cards.
 * An event's stay so until the round is over, which only the event's page knows, so that has the way to the replay.
 */
export const cardsAreSealed = ({ sharedCards, phase, ending, parent }: View) =>
  sharedCards && (phase !== "finished" || ending === "closed" || parent?.kind === "event");

interface Finding {
  code: string;
  verdict: Verdict;
  commitment?: string;
}

async function checkTable({ code, deck, entropy, commitment: seen }: Subject): Promise<Finding> {
  const [{ checkRecord }, record] = await Promise.all([import("./check"), tableApi.record<MatchRecord>(code)]);
  // A browser that never saw the table has only the record's own commitment to go by.
  const commitment = seen ?? record.proof?.commitment ?? "";
  const known = { sightings: testimonyOf(code).sightings, commitment, entropy, deck };
  return { code, commitment, verdict: checkRecord(record, known) };
}

/** Checks the record whenever it has more deals than are checked. A fault stands for good. */
export function useDealCheck(subject: Subject): DealCheck {
  const { code, deals, unasked, entropy, shared = false, sealed } = subject;
  const [open, setOpen] = useState(false);
  const [latest, setLatest] = useState<Finding | null>(null);
  const finding = latest?.code === code ? latest : null;
  const verdict = finding?.verdict ?? { checked: 0, withOwnBytes: 0 };
  const status = sealed ? "sealed" : statusOf(verdict, deals, unasked || open);
  useEffect(() => {
    if (status !== "checking") return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let wanted = true;
    async function attempt() {
      const found = await checkTable(subject).catch(() => null);
      if (!wanted) return;
      if (found) setLatest(found);
      timer = setTimeout(attempt, retryMs);
    }
    attempt();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [status, code, deals]);
  const commitment = subject.commitment ?? finding?.commitment;
  return { status, verdict, commitment, entropy: shared ? null : entropy, shared, open, setOpen };
}

function statusOf(verdict: Verdict, deals: number, asked: boolean): DealCheck["status"] {
  if (verdict.fault) return "failed";
  if (deals === 0) return "noDeal";
  if (verdict.checked >= deals) return "fair";
  return asked ? "checking" : "notAsked";
}

/** The verdict in a few words: on the match so far, or on the one deal that is being looked at. */
export function verdictText({ status, verdict }: DealCheck, deal?: number): string {
  if (verdict.fault) return t("proof.failed", { deal: verdict.deal });
  if (status === "sealed") return t("proof.sealed");
  if (status === "noDeal") return t("proof.notYet");
  if (status === "notAsked") return t("proof.ask");
  if (status === "checking") return t("proof.checking");
  return deal || verdict.checked === 1 ? t("proof.fair") : t("proof.allFair", { count: verdict.checked });
}
