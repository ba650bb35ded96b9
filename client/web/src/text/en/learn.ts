export const learn = {
  "learn.aim.title": "The aim",
  "learn.aim":
    "Four play in two pairs, partners facing each other. Each deal, you promise a number of tricks and try to take just that many. The first side to 500 points wins; if both get there, the higher score does.",
  "learn.bidding.title": "Bidding",
  "learn.bidding":
    "Everyone gets 13 cards and bids once, from the dealer’s left. Your bid and your partner’s add up to your side’s contract. A bid of 0 is nil: a promise to take no trick at all.",
  "learn.playing.title": "Playing",
  "learn.playing":
    "The dealer’s left leads first, and whoever takes a trick leads next. Follow suit if you can; otherwise play any card. Aces are high, and spades are always trumps. You may not lead a spade until one has been played on another suit (“spades are broken”), unless you hold nothing else.",
  "learn.highest": "The highest card of the suit led takes the trick…",
  "learn.trumped": "…unless someone plays a spade.",
  "learn.scoring.title": "Scoring",
  "learn.scoring":
    "A contract that is made scores 10 for each trick bid, and 1 for each extra trick, called a bag. One that fails loses 10 for each trick bid. A nil wins or loses 100 on top. Bags carry over, and every ten cost 100.",
  "learn.bids": "Bids",
  "learn.points": "Points",
  "learn.withBags": "with 9 bags already",
  "learn.house": "These are the classic rules. A table’s own rules are in its menu.",
  "learn.questions": "Common questions",
  "learn.tricks.question": "How many tricks does a deal have?",
  "learn.tricks.answer": "Thirteen. The four bids need not add up to that.",
  "learn.change.question": "Can I change my bid?",
  "learn.change.answer": "No. A bid is final, which is why you confirm it first.",
  "learn.set.question": "What does being set cost?",
  "learn.set.answer":
    "10 points for each trick of the contract, however near you came. Bid 7 and take 6, and you lose 70.",
  "learn.nil.question": "Do a failed nil’s tricks help the partner?",
  "learn.nil.answer": "No: each is a bag, and the partner must make their bid alone. A house rule can pool them.",
  "learn.leave.question": "Is my match kept if I leave?",
  "learn.leave.answer":
    "Yes: every move is saved, and the home page offers the way back. Against bots, the match waits for you. With other people, a bot can cover until you return; bots finish a rated match that everyone has left for ten minutes.",
  "learn.keptDays": {
    one: "An unfinished match is kept for {count} day after its last move.",
    other: "An unfinished match is kept for {count} days after its last move.",
  },
  "learn.keptForEver": "This server keeps an unfinished match for ever.",
  "learn.keys": "Keyboard and screen reader",
  "learn.key.walk": "Move along your cards, or the bids",
  "learn.key.playable": "Move among the cards that you may play",
  "learn.key.enter": "Play the card, or confirm the bid",
  "learn.key.digits": "Choose a bid; 0 is nil",
  "learn.key.hand": "Read out your hand",
  "learn.key.trick": "Read out the trick",
  "learn.key.lastTrick": "Read out the last trick",
  "learn.key.bids": "Read out the bids and tricks",
  "learn.key.score": "Read out the score",
} as const;
