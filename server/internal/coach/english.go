package coach

import (
	"strconv"
	"strings"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// sentences has the English of each kind of reason, or of a kind and whom it is about. The page's
// catalogue has the same, and its test compares the two on the puzzles.
var sentences = map[protocol.WhyKind]string{
	protocol.WhyOnly:   "The rules leave no other choice.",
	protocol.WhyAlike:  "{cards} are alike: no unplayed card lies between them.",
	protocol.WhyClose:  "Between {best} and {other} it is too close to call.",
	protocol.WhyAsGood: "{anyOf} does about as well.",

	protocol.WhySet:              "With {other} you are set {without}; with {best}, {with}.",
	protocol.WhySetThem:          "With {best} you set {who} {with}; with {other}, {without}.",
	protocol.WhyNil + ".you":     "With {other} your nil is broken {without}; with {best}, {with}.",
	protocol.WhyNil + ".partner": "With {other} your partner’s nil is broken {without}; with {best}, {with}.",
	protocol.WhyNil:              "With {best} you break the nil of {who} {with}; with {other}, {without}.",
	protocol.WhyPenalty:          "You pay the bag penalty {without} with {other}, and {with} with {best}.",
	protocol.WhyBags:             "Your bags average {without} with {other}, and {with} with {best}.",
	protocol.WhyTheirBags:        "The bags of {who} average {with} with {best}, and {without} with {other}.",
	protocol.WhyTricks:           "Your tricks average {with} with {best}, and {without} with {other}.",
	protocol.WhyWin:              "You win the match {with} with {best}, and {without} with {other}.",
	protocol.WhyScore:            "You average {with} points with {best}, and {without} with {other}.",
	protocol.WhyPoints:           "{best} is worth about {with} points more than {other}.",

	protocol.WhyMade:        "{best} is made {with}.",
	protocol.WhyMadeMore:    "{best} is made {with}, and {other} only {without}.",
	protocol.WhyOtherMade:   "{other} would be made {with}.",
	protocol.WhyDanger:      "On nil, {card} takes a trick {with}.",
	protocol.WhySay:         "Say what you count: your partner bids on it.",
	protocol.WhyFollowBlind: "Your partner wants to go blind, and this is the lowest bid.",

	protocol.WhyCovers:    "{best} beats {card}, which your partner played on nil; {other} does not.",
	protocol.WhyOvertakes: "{best} beats your partner’s {card}; {other} does not.",
	protocol.WhyTakes:     "{best} takes the trick; {other} leaves it to {card}.",
	protocol.WhyBeats:     "{best} beats {card}; {other} does not.",
	protocol.WhyPartners:  "Your partner’s {card} is winning: {best} leaves it so, and {other} would beat it.",
	protocol.WhyUnderNil:  "{card} was played on nil: {best} leaves it winning, and {other} would beat it.",
	protocol.WhyDucks:     "{best} loses to {card}; {other} would beat it.",
	protocol.WhyEnough:    "{best} is enough to beat {card}, and keeps {other} for later.",
	protocol.WhySpends:    "Spend {best} now: unlike it, {other} can later lose to {anyOf}.",
	protocol.WhySaves:     "Neither can win, so keep {other}: unlike {best}, it beats {cards}, still unplayed.",
	protocol.WhySheds:     "Neither can win, so shed {best}: unlike {other}, it beats {cards}, still unplayed.",
	protocol.WhyOver:      "Unlike {other}, {best} beats {cards}, still unplayed.",
	protocol.WhyUnder:     "Unlike {other}, {best} can lose to {anyOf}, still unplayed.",

	protocol.WhyTop:        "{best} beats all the unplayed {suit}; {other} can lose to {anyOf}.",
	protocol.WhyLoses:      "{other} beats all the unplayed {suit}; {best} can lose to {anyOf}.",
	protocol.WhyKeepsTop:   "{best} keeps {other}, which beats all the unplayed {suit}.",
	protocol.WhyKeeps:      "{best} keeps {other}, which in its suit can lose only to {anyOf}.",
	protocol.WhyShedsTop:   "Shed {best}: unlike {other}, it beats all that is left of its suit.",
	protocol.WhyShedsSpade: "{best} sheds a spade without winning; {other} would keep it in your hand.",
	protocol.WhyKeepsSpade: "{other} would spend a spade; {best} does not.",
	protocol.WhyDraws:      "{best} draws spades, with {with} still out; {other} does not.",
	protocol.WhyTrumps:     "{who} is out of {suit}, and may cut {card} with a spade.",
	protocol.WhyThrows:     "{who}, on nil, is out of {suit}, and can throw a dangerous card on {card}.",
	protocol.WhyGuards:     "Keep {other}: it guards your {card} against {cards}.",
	protocol.WhyLast:       "{best} is the last of your {suit}; {other} would leave you more of its suit.",
	protocol.WhyShorter:    "Unlike {other}, {best} comes from your shorter suit: {with} against {without}.",
	protocol.WhyLonger:     "Unlike {other}, {best} comes from your longer suit: {with} against {without}.",
	protocol.WhyHigher:     "Of the unplayed cards, {best} has {with} above it in its suit, and {other} has {without}.",
}

var suitNames = map[string]string{"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}

var playerNames = map[protocol.Who]string{
	"": "the opponents", protocol.WhoPartner: "your partner", protocol.WhoAcross: "the player opposite",
	protocol.WhoLeft: "the player on your left", protocol.WhoRight: "the player on your right",
}

// english says a hint's reasons.
func english(hint *protocol.Hint) string {
	var said []string
	if hint.Reasons.Count != nil {
		said = append(said, countText(hint.Reasons.Count))
	}
	for _, why := range hint.Reasons.Why {
		sentence, special := sentences[why.Kind+"."+protocol.WhyKind(why.Who)]
		if !special {
			sentence = sentences[why.Kind]
		}
		for name, value := range map[string]string{
			"best": choiceText(&hint.Choice), "other": choiceText(hint.Reasons.Against),
			"card": choiceText(&protocol.Choice{Card: why.Card}), "cards": cardsText(why.Cards, " and "), "anyOf": cardsText(why.Cards, " or "),
			"who": playerNames[why.Who], "suit": suitNames[why.Suit],
			"with": figureText(why.With, why.OutOf), "without": figureText(why.Without, why.OutOf),
		} {
			sentence = strings.ReplaceAll(sentence, "{"+name+"}", value)
		}
		said = append(said, strings.ToUpper(sentence[:1])+sentence[1:])
	}
	return strings.Join(said, " ")
}

func countText(counts []protocol.SuitCount) string {
	var suits []string
	var total float64
	for _, count := range counts {
		if count.Tricks == 0 {
			continue
		}
		text := suitNames[count.Suit] + " " + halvesText(count.Tricks)
		if len(count.Cards) > 0 {
			text += " (" + strings.Join(cardTexts(count.Cards), " ") + ")"
		}
		suits, total = append(suits, text), total+count.Tricks
	}
	if total == 0 {
		return "No suit counts for a trick."
	}
	return "Tricks: " + strings.Join(suits, ", ") + "; about " + halvesText(total) + " in all."
}

func halvesText(tricks float64) string {
	return strings.TrimPrefix(strings.Replace(figureText(tricks, 0), ".5", "½", 1), "0")
}

func figureText(figure float64, outOf int) string {
	number := strings.Replace(strconv.FormatFloat(figure, 'f', -1, 64), "-", "−", 1)
	switch {
	case outOf == 0:
		return number
	case figure == 0:
		return "hardly ever"
	case int(figure) == outOf:
		return "nearly always"
	case figure == 1:
		return "once in " + strconv.Itoa(outOf)
	default:
		return number + " times in " + strconv.Itoa(outOf)
	}
}

func choiceText(choice *protocol.Choice) string {
	switch {
	case choice == nil:
		return ""
	case choice.Card != nil:
		return cardText(*choice.Card)
	case choice.Pass != 0:
		var cards []string
		for card := range choice.Pass.All() {
			cards = append(cards, cardText(card))
		}
		return strings.Join(cards, " ")
	case choice.Bid != nil && *choice.Bid == 0:
		return "nil"
	case choice.Bid != nil:
		return "a bid of " + strconv.Itoa(*choice.Bid)
	case choice.BlindContract != nil:
		return "a blind bid"
	case choice.BlindNil != nil && *choice.BlindNil:
		return "blind nil"
	default:
		return "a look at your cards"
	}
}

// cardsText names up to three cards, and of more only the highest and the lowest.
func cardsText(cards []engine.Card, conjunction string) string {
	texts := cardTexts(cards)
	last := len(texts) - 1
	switch {
	case last <= 0:
		return strings.Join(texts, "")
	case last > 2:
		return strconv.Itoa(len(texts)) + " cards from " + texts[last] + " to " + texts[0]
	default:
		return strings.Join(texts[:last], ", ") + conjunction + texts[last]
	}
}

func cardTexts(cards []engine.Card) (texts []string) {
	for _, card := range cards {
		texts = append(texts, cardText(card))
	}
	return texts
}

func cardText(card engine.Card) string {
	switch card {
	case engine.BigJoker:
		return "the big joker"
	case engine.LittleJoker:
		return "the little joker"
	default:
		name := card.String()
		return strings.Replace(name[:1], "T", "10", 1) + [...]string{"♣", "♦", "♥", "♠"}[card/16]
	}
}
