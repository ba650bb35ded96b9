import ReconnectingSocket from "partysocket/ws";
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

/** Rejects unless the server answers. A proxy says 502 or more for a server that is down, and may hide this path. */
async function reachServer(): Promise<void> {
  const health = new URL("healthz", document.baseURI);
  const { status } = await fetch(health, { cache: "no-store", signal: AbortSignal.timeout(answerMs) });
  if (status >= 500) throw new Error(`the server answers ${status}`);
}

export function openSocket(code: string, on: SocketEvents): Socket {
  let attempts = 0;

  // Firefox delays a socket by up to a minute after failed handshakes, so it is HTTP that fails while the server is away.
  // When this rejects, the library backs off and calls it again.
  async function address() {
    attempts++;
    if (attempts > 1) await reachServer();
    return apiUrl(`tables/${code}/ws`).replace(/^http/, "ws");
  }

  const socket = new ReconnectingSocket(address, [], {
    // The library has no jitter, and a restart would bring every client back at once.
    minReconnectionDelay: 100 + Math.random() * 500,
    maxReconnectionDelay: 3_000 + Math.random() * 2_000,
    reconnectionDelayGrowFactor: 1.4,
    connectionTimeout: 10_000,
    // Queued frames would go out before hello.
    maxEnqueuedMessages: 0,
  });
  let ended = false;
  let asking = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const isOpen = () => socket.readyState === socket.OPEN;
  const send = (command: Command) => isOpen() && socket.send(JSON.stringify(command));

  function heard() {
    asking = false;
    clearTimeout(timer);
    timer = setTimeout(probe, quietMs);
  }

  function probe() {
    if (asking || !isOpen()) return;
    asking = true;
    send({ type: "ping", id: "ping" });
    clearTimeout(timer);
    timer = setTimeout(() => socket.reconnect(), answerMs);
  }

  function wake() {
    if (ended || document.hidden) return;
    if (isOpen()) probe();
    else if (socket.readyState !== socket.CONNECTING) socket.reconnect();
  }

  function end() {
    ended = true;
    clearTimeout(timer);
    socket.close();
  }

  socket.onopen = () => {
    heard();
    on.opened();
  };
  socket.onmessage = (event) => {
    heard();
    on.message(JSON.parse(event.data) as Message);
  };
  socket.onclose = (event) => {
    if (ended) return;
    clearTimeout(timer);
    if (event.code === CloseRefused) end();
    on.closed(ended);
  };

  const listening = new AbortController();
  for (const name of ["visibilitychange", "online", "pageshow"]) {
    addEventListener(name, wake, { signal: listening.signal });
  }

  return {
    send,
    probe,
    reconnect() {
      ended = false;
      socket.reconnect();
    },
    close() {
      listening.abort();
      end();
    },
  };
}
