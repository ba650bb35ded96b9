import { batch, computed, signal } from "@preact/signals";
import { cookieless } from "../api";
import { openDeviceSocket } from "../device/load";
import { onDevice } from "../device/state";
import type { ChatLine, Message, SeatReaction, View } from "../protocol";
import { Refused } from "../refusal";
import type { LinkStatus, TableLink } from "./link";
import { Outbox } from "./outbox";
import { type Contribution, contributionTo, randomHex, remember } from "./shuffle";
import { openSocket } from "./socket";

const mostChatLines = 200;

const storeIsAway = (error?: Message) => error?.code === "unavailable" && !error.reason;

/** Connects to a table, and stays connected until close. */
export function openTable(code: string, dial = onDevice(code) ? openDeviceSocket : openSocket): TableLink {
  const view = signal<View | null>(null);
  const status = signal<LinkStatus>("connecting");
  const refusal = signal<Refused | null>(null);
  const chat = signal<ChatLine[]>([]);
  const reaction = signal<SeatReaction | null>(null);
  const contribution = signal<Contribution | null>(null);
  const arrivals = new Map<string, number>();
  let lastError: Message | undefined;
  let contributing = false;

  const outbox = new Outbox(
    (command) => socket.send(command),
    () => socket.probe(),
  );
  const socket = dial(code, {
    opened() {
      socket.send({ type: "hello", token: cookieless.token, again: view.peek() ? true : undefined });
    },
    message(message) {
      batch(() => receive(message));
      outbox.answer(message);
    },
    closed(final) {
      outbox.hold();
      batch(() => {
        refusal.value = lastError || final ? new Refused(lastError ?? { code: "forbidden" }) : null;
        if (final) status.value = "refused";
        else if (!storeIsAway(lastError)) status.value = view.peek() ? "reconnecting" : "connecting";
      });
      if (final && refusal.value) outbox.refuseAll(refusal.value);
      lastError = undefined;
    },
  });

  function receive(message: Message) {
    if (message.type === "error") {
      if (!message.re) lastError = message;
      if (storeIsAway(message)) status.value = "storeAway";
      else if (message.re) status.value = "open";
    } else if (message.type === "chat") {
      const known = new Set(chat.peek().map((line) => line.id));
      const fresh = (message.lines ?? []).filter((line) => !known.has(line.id));
      if (fresh.length > 0) chat.value = [...chat.peek(), ...fresh].slice(-mostChatLines);
    } else if (message.type === "reaction") {
      reaction.value = message.reaction ?? null;
    } else if (message.type === "state" || (message.type === "patch" && view.peek())) {
      for (const key of Object.keys(message.view ?? {})) arrivals.set(key, Date.now());
      const next = { ...(message.type === "patch" && view.peek()), ...message.view } as View;
      // Queued first, so that these bytes are in before a start that the new view sets off.
      contribute(next);
      view.value = next;
      refusal.value = null;
      if (message.type === "state" || message.re) status.value = "open";
      outbox.resume();
    }
  }

  function contribute({ code, proof, you, phase }: View) {
    contribution.value ??= contributionTo(code) ?? remember({ code, commitment: proof.commitment, entropy: null });
    if (!you || proof.entropy[you] || phase === "finished" || contributing) return;
    const entropy = contributionTo(code)?.entropy ?? randomHex(16);
    contribution.value = remember({ ...contribution.value, entropy });
    contributing = true;
    const done = () => {
      contributing = false;
    };
    outbox.send({ type: "entropy", bytes: entropy }).then(done, done);
  }

  return {
    code,
    view,
    status,
    refusal,
    chat,
    reaction,
    ownEntropy: computed(() => contribution.value?.entropy ?? null),
    commitment: computed(() => contribution.value?.commitment ?? null),
    send: (command) => (status.peek() === "refused" ? Promise.reject(refusal.peek()) : outbox.send(command)),
    allAccepted: () => outbox.allAccepted(),
    receivedAt: (key) => arrivals.get(key) ?? Date.now(),
    reopen() {
      outbox.hold();
      batch(() => {
        refusal.value = null;
        status.value = view.peek() ? "reconnecting" : "connecting";
      });
      socket.reconnect();
    },
    close() {
      outbox.hold();
      socket.close();
    },
  };
}
