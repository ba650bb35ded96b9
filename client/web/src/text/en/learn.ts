export const learn = {
  "learn.aim.title": "The idea",
  "learn.aim":
    "Four people play in two teams, and partners sit opposite each other. Everyone is dealt 13 cards and says how many rounds of play, called tricks, they expect to win. A team scores by winning as many as it promised. Then the cards are dealt again, until a team has 500 points. If both get there, the higher score wins.",
  "learn.trick.title": "What a trick is",
  "learn.trick":
    "One player puts a card face up on the table: this is called leading. The other three each add one card, going clockwise. These four cards are a trick. Whoever played the best card takes the trick, and leads the next one. With 13 cards each, a deal has 13 tricks.",
  "learn.follow.title": "Which card takes it",
  "learn.follow":
    "You must follow suit: if you hold a card of the same suit as the one led, you must play that suit. The highest card of that suit takes the trick. Aces are highest, then king, queen, jack, and 10 down to 2. If you have none of the suit, play any card you like.",
  "learn.spades.title": "Spades beat the other suits",
  "learn.spades":
    "Spades are trumps: even the lowest spade beats any card of another suit. Playing one when you can’t follow suit is called cutting. If several spades are played, the highest wins. You may not lead a spade until someone has cut (“spades are broken”), unless you hold nothing else.",
  "learn.highest": "Hearts were led, so the king of hearts takes the trick. The ace is a club, and can’t win.",
  "learn.trumped": "Diamonds were led. The third player has none, and cuts: the three of spades beats the ace.",
  "learn.bidding.title": "Bidding",
  "learn.bidding":
    "Before any card is played, each player bids: they say how many tricks they expect to take. Aces, kings and high spades are the likely winners. The player on the dealer’s left bids first, and later leads the first trick. Your bid and your partner’s add up to your team’s bid, and it doesn’t matter which of you takes the tricks.",
  "learn.scoring.title": "Scoring",
  "learn.scoring":
    "A team that takes at least as many tricks as it bid scores 10 points for each trick bid. A team that takes fewer is set: it loses 10 for each trick bid, however close it came.",
  "learn.bags.title": "Bags",
  "learn.bags":
    "Each trick beyond the team’s bid is called a bag, and scores 1 point. Bags add up from deal to deal, and every ten of them cost 100 points. So bid what you really expect to take.",
  "learn.nil.title": "Nil",
  "learn.nil":
    "A bid of 0 is called nil: a promise to take no trick at all. It wins 100 points, or loses 100 if you take even one. Your partner must make their own bid alone: a failed nil’s tricks don’t help, and count as bags.",
  "learn.example.made": "You bid 4 and your partner 3. Together you take 7.",
  "learn.example.set": "The same bids, but you take only 6, and are set.",
  "learn.example.bags": "Your team bids 7 and takes 9: two bags.",
  "learn.example.penalty": "The same, but you had 8 bags already. That makes ten.",
  "learn.example.nilMade": "You bid nil and take none. Your partner bids 4 and takes 5.",
  "learn.example.nilFailed": "You bid nil but take one. Your partner bids 4 and takes 4.",
  "learn.house": "These are the classic rules. A table may have house rules, which you will find in its menu.",
  "learn.family.title": "The family game",
  "learn.family.intro":
    "Many families play it another way, and no two quite alike. Choose the Family rules, change whatever your people do differently, and save them under a name.",
  "learn.family.books": "At such a table, a trick is called a book.",
  "learn.family.deck.title": "Joker-Joker-Deuce-Ace",
  "learn.family.deck":
    "The highest spades are the big joker, the little joker, the two of spades and then the ace. The two red twos are out of the deck.",
  "learn.family.deuce": "The two of spades beats the ace. Only a joker could take it.",
  "learn.family.firstHand.title": "The first hand bids itself",
  "learn.family.firstHand": "Nobody bids in the first deal. Each book scores 10, and nobody is set.",
  "learn.family.talk.title": "Partners talk, and give one bid",
  "learn.family.talk":
    "One partner says how many books they are sure of, and how many more are possible: “three and a possible”. Everyone hears it, and it binds nobody. The other then bids for the team, at least 4, which is called board. There is no nil. A bid of 10 or more wins or loses 200. Each bag scores 1, with no penalty.",
  "learn.family.blind.title": "Going blind",
  "learn.family.blind":
    "A team that is 100 or more behind may bid 6 or more before looking at its cards. One partner proposes it, and the other names the bid. If either looks, both get their cards and bid as usual. A blind bid that is made scores double; one that is set costs only the usual.",
  "learn.family.sets.title": "Two sets, and a Boston",
  "learn.family.sets":
    "A team that is set twice in a row loses, whatever the score. A team that takes all 13 books has run a Boston, and wins at once. Otherwise the match goes to 500.",
  "learn.example.firstHand": "You take 8 books in the first hand.",
  "learn.example.blindMade": "You go blind 6, and take 7.",
  "learn.example.blindSet": "You go blind 6, but take only 5.",
  "learn.questions": "Common questions",
  "learn.tricks.question": "Must the four bids add up to 13?",
  "learn.tricks.answer": "No. They may add up to more, or to less.",
  "learn.beat.question": "Must I beat the cards on the table if I can?",
  "learn.beat.answer": "No. You must follow suit, but you may play low, and you never have to cut.",
  "learn.change.question": "Can I change my bid?",
  "learn.change.answer": "No. A bid is final, which is why you confirm it first.",
  "learn.undo.question": "Can I take a card back?",
  "learn.undo.answer":
    "Where the table allows it, Undo takes back your last card and all played after it, until the deal is over. Against bots that is immediate; with people, they must all agree. A rated match and a duplicate have no undo.",
  "learn.claim.question": "Must I play out a hand that can’t lose?",
  "learn.claim.answer":
    "No. When you are to lead, and your cards are sure to take every trick that is left, the table offers “The rest are mine”, which plays them all at once.",
  "learn.leave.question": "Is my match kept if I leave?",
  "learn.leave.answer":
    "Yes: every move is saved, and the home page offers the way back. Against bots, the match waits for you. With other people, a bot can play for you until you return. If everyone leaves a rated match for ten minutes, bots finish it.",
  "learn.keptDays": {
    one: "An unfinished match is kept for {count} day after its last move.",
    other: "An unfinished match is kept for {count} days after its last move.",
  },
  "learn.keptForEver": "This site keeps an unfinished match for ever.",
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
