package bot

// A Reason says in one line why a move is advised. Its value is a key that a
// client may translate; the set is closed, and no key has parameters.
type Reason string

// The reasons. [Reason.Text] gives each one's meaning.
const (
	OnlyMove      Reason = "onlyMove"
	BestOnAverage Reason = "bestOnAverage"

	BidTricks Reason = "bidTricks"
	BidCover  Reason = "bidCover"
	BidNil    Reason = "bidNil"
	BlindNil  Reason = "blindNil"
	Look      Reason = "look"

	SayCount    Reason = "sayCount"
	BidTeam     Reason = "bidTeam"
	GoBlind     Reason = "goBlind"
	FollowBlind Reason = "followBlind"
	LookAsTeam  Reason = "lookAsTeam"

	PassDanger Reason = "passDanger"
	PassSafe   Reason = "passSafe"

	KeepNil   Reason = "keepNil"
	CoverNil  Reason = "coverNil"
	AttackNil Reason = "attackNil"
	AvoidBags Reason = "avoidBags"

	LeadWinner  Reason = "leadWinner"
	LeadSpades  Reason = "leadSpades"
	LeadToTrump Reason = "leadToTrump"
	LeadShort   Reason = "leadShort"
	LeadLow     Reason = "leadLow"

	PartnerWinning Reason = "partnerWinning"
	WinCheaply     Reason = "winCheaply"
	Trump          Reason = "trump"
	PlayHigh       Reason = "playHigh"
	PlayToSet      Reason = "playToSet"
	PlayLow        Reason = "playLow"
	Discard        Reason = "discard"
)

var reasonTexts = map[Reason]string{
	OnlyMove:      "The rules leave no other choice.",
	BestOnAverage: "This should do best over the ways the unseen cards may lie.",

	BidTricks: "This bid best fits your cards, the other bids and the score.",
	BidCover:  "Covering your partner's nil brings extra tricks, and this bid counts them.",
	BidNil:    "Nil is worth its risk with these cards.",
	BlindNil:  "At this score, blind nil is worth its risk.",
	Look:      "Blind nil is not worth its risk here: look at your cards.",

	SayCount:    "This is what your cards should take: say it as it is.",
	BidTeam:     "This best fits your cards, what your partner said, and what a set would cost.",
	GoBlind:     "At this score, going blind is worth its risk.",
	FollowBlind: "Your partner wants to go blind, and the lowest bid is the likeliest to be made.",
	LookAsTeam:  "Going blind is not worth its risk here: look at your cards.",

	PassDanger: "Pass the cards that most endanger your nil.",
	PassSafe:   "Pass cards that are safe for your partner's nil.",

	KeepNil:   "This card gives your nil its best chance.",
	CoverNil:  "Play high, so that your partner's nil can stay under you.",
	AttackNil: "Stay low, so that the opponent on nil may have to take a trick.",
	AvoidBags: "Your contract is made, and more tricks would be bags.",

	LeadWinner:  "This is the highest card left in its suit.",
	LeadSpades:  "Leading spades draws out the other players' spades.",
	LeadToTrump: "Your partner has none of this suit, and may trump it.",
	LeadShort:   "Run out of this suit, so that you can trump it later.",
	LeadLow:     "Lead low, and keep your higher cards for later.",

	PartnerWinning: "Your partner is winning the trick: save your strength.",
	WinCheaply:     "This is the cheapest card that wins the trick.",
	Trump:          "You have none of the suit led, so a spade can take the trick.",
	PlayHigh:       "Play high, to take the trick or to force out a higher card.",
	PlayToSet:      "Your contract is made, and more tricks may set an opponent.",
	PlayLow:        "Play low, and keep your higher cards for later.",
	Discard:        "Throw away the card that you need least.",
}

// Text returns the reason as one line of English, or "" for a key that is not in the set.
func (r Reason) Text() string { return reasonTexts[r] }
