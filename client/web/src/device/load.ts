import type { Socket, SocketEvents } from "../connection/socket";
import { Refused } from "../refusal";
import { deviceFailed, deviceMatches } from "./state";

export const loadProgram = () => import("./program").catch(() => Promise.reject(new Refused(deviceFailed)));

export async function refreshDeviceMatches(): Promise<void> {
  deviceMatches.value = await (await loadProgram()).listMatches();
}

/** The socket of a table on this device. */
export function openDeviceSocket(code: string, on: SocketEvents): Socket {
  const socket = loadProgram().then(({ dial }) => dial(code, on));
  const use = (act: (socket: Socket) => void) =>
    socket.then(act, () => {
      on.message({ type: "error", ...deviceFailed });
      on.closed(true);
    });
  use(() => {});
  return {
    send: (command) => use((socket) => socket.send(command)),
    probe() {},
    reconnect: () => use((socket) => socket.reconnect()),
    close: () => use((socket) => socket.close()),
  };
}
