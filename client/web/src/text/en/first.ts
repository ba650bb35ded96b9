export const first = {
  "first.title": "Your first deal",
  "first.offer": "Never played a game like this? Play one deal with a guide. It takes about three minutes.",
  "first.begin": "Play a guided deal",
  "first.resume": "Go on with the guided deal",
  "first.restart": "Start the deal again",
  "first.leave": "Leave: your place is kept",
  "first.next": "Next",
  "first.play": "Play a real match against easy bots",

  "first.note.partners": "{partner}, opposite you, is your partner. You two play as a team against the other two.",
  "first.note.trick": "Everyone plays one card, and the best card takes all four. That is a trick. A deal has 13.",
  "first.task.bid":
    "First, bid how many tricks you will take. Spades ♠ are strongest: your top five should win, and your red ace. Bid 6.",
  "first.note.team": "Your 6 and your partner’s 2 add up: together you must take 8 tricks.",
  "first.task.follow":
    "{left} began with a heart, so you must play a heart too. The highest wins, and the ace is highest.",
  "first.task.lead":
    "Your trick! Whoever takes one leads the next: plays its first card. Spades must wait, so lead your diamond.",
  "first.note.lost": "{left}’s ace takes it. But you are out of diamonds, which will be useful.",
  "first.task.lose": "Hearts again. You must follow suit, even when you can’t win.",
  "first.task.cut": "You have no diamonds, so any card will do. But a spade beats every other suit: cut with your 3.",
  "first.task.club": "A little spade beats a king! Spades are “broken” now, and may be led. But lead a low club.",
  "first.task.partner": "You could cut again, but your partner’s queen is winning already. Throw away a low club.",
  "first.note.count": "Your partner’s tricks count as yours. At the top you can see that you have 3 of your 8.",
  "first.task.choose": "See who is winning this trick, and choose a card yourself.",
  "first.task.queen": "Just right. The ace and king of clubs are gone, so your queen is the highest.",
  "first.task.claim": "You need 3 more, and nobody can beat your five spades. Take them all at once.",
  "first.note.score":
    "You made your bid of 8: 10 points each. The others fell short of their 5: they are “set”, and lose 10 each.",
  "first.note.bags":
    "Your 2 extra tricks are called bags. Each scores 1, but every ten cost 100. So bid what you expect.",
  "first.note.nil":
    "With a weak hand you can bid nil: no tricks at all, for 100 points won or lost. The first team to 500 wins. You are ready!",

  "first.readOn": "Press Next to go on.",
  "first.bidFirst": "The cards come in a moment. First choose 6 above, and press Bid.",
  "first.bid.nil": "Nil promises to take no trick at all. This hand is far too strong for that: bid 6.",
  "first.bid.low": "You can do better! The A, K, Q, J and 10 of spades and the ace of hearts all win: bid 6.",
  "first.bid.high": "Bold! But a team that falls short loses points, and only six of your cards look sure: bid 6.",
  "first.try": "Try the {card}.",
  "first.card.suit": "Not that one: you must play the same suit as the first card, if you can.",
  "first.card.spadeLead": "Not yet: spades can be led only once someone has played one on another suit.",
  "first.card.allowed": "That is allowed too, but keep it for later.",
  "first.card.follow": "That is allowed, but the king would take the trick.",
  "first.card.highSpade": "That would win too, but any spade is enough here. Save the high ones.",
  "first.card.noCut": "That is allowed, but a club can’t win a trick of diamonds.",
  "first.card.overPartner": "That would waste a spade on a trick that your team has already.",
  "first.card.choose": "Your partner’s king is winning, so save your queen.",
  "first.card.claim": "That would win too. This button plays all five for you.",
} as const;
