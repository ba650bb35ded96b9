export const calls = {
  "calls.switch": "Notify me on this device",
  "calls.hint": "Even with this page closed: your turn in a slow match, a table in your club, your round",
  "calls.offer": "Get a notification when it is your turn?",
  "calls.turnOn": "Notify me",
  "calls.failed": "This browser could not turn notifications on. A private window, or no connection, can cause that.",
  "calls.needs.https": "Notifications need HTTPS, which this site does not use. Its host can set that up.",
  "calls.needs.homeScreen":
    "On an iPhone or iPad, notifications need the Home Screen. Tap Share, then Add to Home Screen, and open Spades from there.",
  "calls.needs.browser": "This browser cannot get notifications from a site that is closed.",

  "turns.yours": "Your turn",

  "blocks.block": "Block",
  "blocks.blockOf": "Block {name}",
  "blocks.unblock": "Unblock",
  "blocks.unblockOf": "Unblock {name}",
  "blocks.ask": "Block {name}?",
  "blocks.askText":
    "Quick match will not seat you together again, and you will not see their messages or reactions. They are not told. You can undo this in your profile.",
  "blocks.title": "Blocked players",
  "blocks.text": "Quick match does not seat you with them, and their messages are hidden. They are not told.",
} as const;
