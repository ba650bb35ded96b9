export const sets = {
  "sets.save": "Save these rules",
  "sets.saveText": "They will be one tap away whenever you set up a game, on any of your devices.",
  "sets.name": "Name for these rules",
  "sets.saveNow": "Save",
  "sets.saved": "The rules are saved.",
  "sets.replaceTitle": "Replace “{name}”?",
  "sets.replace": "Replace",
  "sets.remove": "Remove",
  "sets.removeTitle": "Remove “{name}”?",
  "sets.removeText": "They go from your saved rules on all your devices. Links that you have sent still work.",
  "sets.send": "Send the rules",
  "sets.sendText":
    "Whoever opens this link can read these rules, play by them or save them. It is not an invitation to a table.",
  "sets.link": "Link to the rules",
  "sets.unplayable": "This site cannot play the rules that you chose last, so these are the classic ones.",

  "linked.title": "Rules that were sent to you",
  "linked.saved": "You have them saved as “{name}”.",
  "linked.brokenTitle": "This link is not whole",
  "linked.broken": "Part of it may have been lost on the way. Ask for it again, and copy all of it.",
  "linked.unknownTitle": "These rules cannot be played here",
  "linked.unknown": "The link may come from a newer version of Spades, with a rule that this site does not have yet.",
} as const;
