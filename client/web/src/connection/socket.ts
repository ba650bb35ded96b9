import { apiUrl } from "../api";
import { CloseRefused, type Command, type Message } from "../protocol";

/** A socket that comes back by itself. */
export interface Socket {
  send(command: Command): void;
  /** Checks that the server still answers, and reconnects if it does not. */
  probe(): void;
  reconnect(): void;
  close(): void;
}

export interface SocketEvents {
  opened(): void;
  message(message: Message): void;
  /** After a final close, only reconnect brings the socket back. */
  closed(final: boolean): void;
}

// Browsers cannot see ping frames, and a sleeping phone's socket looks open long after it died.
const quietMs = 20_000;
const answerMs = 5_000;
const connectMs = 10_000;
/** A socket that closes sooner than this counts as one more failure. */
const steadyMs = 5_000;
const backOff = 1.4;
const normalClosure = 1000;

/** A proxy says 502 or more for a server that is down, and may hide this path. */
function serverAnswers(): Promise<boolean> {
  const health = new URL("healthz", document.baseURI);
  return fetch(health, { cache: "no-store", signal: AbortSignal.timeout(answerMs) }).then(
    ({ status }) => status < 500,
    () => false,
  );
}

export function openSocket(code: string, on: SocketEvents): Socket {
  // Without chance in these, a restart would bring every client back at once.
  const leastWaitMs = 100 + Math.random() * 500;
  const mostWaitMs = 3_000 + Math.random() * 2_000;
  let socket: WebSocket | undefined;
  /** Aborted when its socket is given up, which is then heard no more. */
  let attempt = new AbortController();
  let openedAt: number | undefined;
  let failures = 0;
  let ended = false;
  let asking = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const isOpen = () => socket?.readyState === WebSocket.OPEN;
  const send = (command: Command) => isOpen() && socket?.send(JSON.stringify(command));

  /** One thing is awaited at a time: the next attempt, its opening, the next ping, or the answer to that. */
  function after(ms: number, act: () => void) {
    clearTimeout(timer);
    timer = setTimeout(act, ms);
  }

  async function dial({ first = false } = {}) {
    attempt = new AbortController();
    const { signal } = attempt;
    after(connectMs, retry);
    // Firefox delays a socket by up to a minute after failed handshakes, so it is HTTP that fails while the server is away.
    const reachable = first || (await serverAnswers());
    if (signal.aborted) return;
    if (!reachable) return retry();
    socket = new WebSocket(apiUrl(`tables/${code}/ws`).replace(/^http/, "ws"));
    socket.addEventListener("open", opened, { signal });
    socket.addEventListener("message", received, { signal });
    socket.addEventListener("close", closed, { signal });
  }

  function opened() {
    openedAt = Date.now();
    heard();
    on.opened();
  }

  function received({ data }: MessageEvent<string>) {
    heard();
    on.message(JSON.parse(data) as Message);
  }

  function closed(event: CloseEvent) {
    if (event.code !== CloseRefused) return retry();
    end();
    on.closed(true);
  }

  function heard() {
    asking = false;
    after(quietMs, probe);
  }

  function probe() {
    if (asking || !isOpen()) return;
    asking = true;
    send({ type: "ping", id: "ping" });
    after(answerMs, reconnect);
  }

  function hangUp() {
    attempt.abort();
    clearTimeout(timer);
    socket?.close(normalClosure);
    socket = undefined;
    openedAt = undefined;
  }

  function retry() {
    if (openedAt !== undefined && Date.now() - openedAt >= steadyMs) failures = 0;
    hangUp();
    after(Math.min(leastWaitMs * backOff ** failures, mostWaitMs), dial);
    failures++;
    on.closed(false);
  }

  function reconnect() {
    const wasOpen = openedAt !== undefined;
    hangUp();
    ended = false;
    failures = 0;
    dial();
    if (wasOpen) on.closed(false);
  }

  function end() {
    ended = true;
    hangUp();
  }

  function wake() {
    if (ended || document.hidden) return;
    if (attempt.signal.aborted) reconnect();
    else probe();
  }

  const listening = new AbortController();
  for (const name of ["visibilitychange", "online", "pageshow"]) {
    addEventListener(name, wake, { signal: listening.signal });
  }
  dial({ first: true });

  return {
    send,
    probe,
    reconnect,
    close() {
      listening.abort();
      end();
    },
  };
}
