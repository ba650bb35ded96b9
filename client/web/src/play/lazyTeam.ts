// What only team bidding needs. It is one download.
export { TalkBubble } from "./TalkBubble";
export { TeamDock } from "./TeamDock";
