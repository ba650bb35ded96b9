package protocol

// A WhyKind says what a [Why] claims of the best move, which is the hint's, and of the
// other, which it is compared with. A client that does not know a kind shows the hint's text.
type WhyKind string

// How the two moves compare.
const (
	// WhyOnly: the rules leave no other move.
	WhyOnly WhyKind = "only"
	// WhyAlike: Cards are all that may be played, and are equals.
	WhyAlike WhyKind = "alike"
	// WhyClose: the search cannot tell the two apart.
	WhyClose WhyKind = "close"
	// WhyAsGood: it cannot tell Cards from the best either.
	WhyAsGood WhyKind = "asGood"
)

// What came of each move in the search, as With and Without. Who is left out for both opponents together.
const (
	// WhySet: how often your side is set.
	WhySet WhyKind = "set"
	// WhySetThem: how often Who is set.
	WhySetThem WhyKind = "setThem"
	// WhyNil: how often the nil of Who is broken.
	WhyNil WhyKind = "nil"
	// WhyPenalty: how often your side pays the bag penalty in this deal.
	WhyPenalty WhyKind = "penalty"
	// WhyBags: your side's new bags, on average.
	WhyBags WhyKind = "bags"
	// WhyTheirBags: the new bags of Who.
	WhyTheirBags WhyKind = "theirBags"
	// WhyTricks: the tricks that count for your side.
	WhyTricks WhyKind = "tricks"
	// WhyWin: how often your side wins the match.
	WhyWin WhyKind = "win"
	// WhyScore: your side's points for the deal.
	WhyScore WhyKind = "score"
	// WhyPoints: the best is worth With points more, for no one reason.
	WhyPoints WhyKind = "points"
)

// About a bid. A nil is made if it takes no trick, and another bid if the side makes its contract.
const (
	// WhyMade: how often the bid is made, as With.
	WhyMade WhyKind = "made"
	// WhyMadeMore: how often each of the two is made.
	WhyMadeMore WhyKind = "madeMore"
	// WhyOtherMade: how often the other bid is made, as With.
	WhyOtherMade WhyKind = "otherMade"
	// WhyDanger: Card is the one that most often takes a trick on nil, With times.
	WhyDanger WhyKind = "danger"
	// WhySay: a say is a count for the partner to bid on.
	WhySay WhyKind = "say"
	// WhyFollowBlind: the partner has proposed to go blind, and this is the lowest bid.
	WhyFollowBlind WhyKind = "followBlind"
)

// What two cards do to the trick, which Card is winning.
const (
	// WhyCovers: only the best beats it, and it is the partner's, who is on nil.
	WhyCovers WhyKind = "covers"
	// WhyOvertakes: only the best beats it, and it is the partner's.
	WhyOvertakes WhyKind = "overtakes"
	// WhyTakes: only the best beats it, and you play last.
	WhyTakes WhyKind = "takes"
	// WhyBeats: only the best beats it.
	WhyBeats WhyKind = "beats"
	// WhyPartners: only the other beats it, and it is the partner's.
	WhyPartners WhyKind = "partners"
	// WhyUnderNil: only the other beats it, and it is that of an opponent on nil.
	WhyUnderNil WhyKind = "underNil"
	// WhyDucks: only the other beats it.
	WhyDucks WhyKind = "ducks"
	// WhyEnough: both beat it, and the best is the lower.
	WhyEnough WhyKind = "enough"
)

// About two cards of one suit. Cards are the unplayed ones that lie between them.
const (
	// WhySpends: the best is the higher, and the other is kept to lose with.
	WhySpends WhyKind = "spends"
	// WhySaves: neither can win the trick, and the best is the lower.
	WhySaves WhyKind = "saves"
	// WhySheds: neither can win the trick, and the best is the higher.
	WhySheds WhyKind = "sheds"
	// WhyOver: the best is the higher.
	WhyOver WhyKind = "over"
	// WhyUnder: the best is the lower.
	WhyUnder WhyKind = "under"
)

// About the suits of two cards. A top card beats all that the other seats hold of its suit.
const (
	// WhyTop: the best is top in Suit, and Cards beat the other.
	WhyTop WhyKind = "top"
	// WhyLoses: the other is top in Suit, and Cards beat the best.
	WhyLoses WhyKind = "loses"
	// WhyKeepsTop: only the other is top, in Suit.
	WhyKeepsTop WhyKind = "keepsTop"
	// WhyKeeps: only Cards beat the other in its suit, and more beat the best.
	WhyKeeps WhyKind = "keeps"
	// WhyShedsTop: only the best is top, and it cannot win this trick.
	WhyShedsTop WhyKind = "shedsTop"
	// WhyShedsSpade: only the best is a spade, and it cannot win this trick.
	WhyShedsSpade WhyKind = "shedsSpade"
	// WhyKeepsSpade: only the other is a spade.
	WhyKeepsSpade WhyKind = "keepsSpade"
	// WhyDraws: only the best leads spades, of which the other seats hold With.
	WhyDraws WhyKind = "draws"
	// WhyTrumps: Who has shown out of Suit, which is that of Card alone of the two, and may hold a spade.
	WhyTrumps WhyKind = "trumps"
	// WhyThrows: Who is on nil, and has shown out of Suit, which is that of Card alone of the two.
	WhyThrows WhyKind = "throws"
	// WhyGuards: without the other, Card has too few cards under it to outlast Cards.
	WhyGuards WhyKind = "guards"
	// WhyLast: only the best is the last of its suit, Suit, in the hand.
	WhyLast WhyKind = "last"
	// WhyShorter: how many cards of each one's suit the hand has, which is fewer for the best.
	WhyShorter WhyKind = "shorter"
	// WhyLonger: the same, where it is more.
	WhyLonger WhyKind = "longer"
	// WhyHigher: how many unplayed cards of its suit are above each.
	WhyHigher WhyKind = "higher"
)
