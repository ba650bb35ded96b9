// What a table needs only when there are people to deal with. It is one download, which a match against bots never waits for.
export { WaitingRoom } from "../waiting/WaitingRoom";
export { ChatDrawer } from "./ChatPanel";
export { Invitation } from "./Invitation";
