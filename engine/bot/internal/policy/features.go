package policy

import "github.com/spades/spades/engine/bot/internal/sim"

// Each feature picks one row of an expert's table. These are the features' first rows.
const (
	ourNeedRows   = 0
	theirNeedRows = ourNeedRows + 9*13
	slackRows     = theirNeedRows + 9*13
	ourOwedRows   = slackRows + 8*4
	theirOwedRows = ourOwedRows + 7*7
	spadeRows     = theirOwedRows + 7*7
	sureRows      = spadeRows + 7*11
	thriftRows    = sureRows + 8*4
	trickRows     = thriftRows + 5*5
	seatRows      = trickRows + 7*2*5
	ledRows       = seatRows + 8*8
	topSpadeRows  = ledRows + 4*11

	lengthRows = topSpadeRows + 16
	topRows    = lengthRows + 2*6*12
	voidRows   = topRows + 2*16*4
	bottomRows = voidRows + 2*27

	rankRows  = bottomRows + 2*5*6
	placeRows = rankRows + 2*8*8
	beatRows  = placeRows + 2*4*4*5
	runRows   = beatRows + 2*7*4*4

	// Rows is the length of an expert's table.
	Rows = runRows + 2*3*5*3
)

// There is an expert for each of the Roles in each of the Situations.
const (
	plain = iota
	onNil
	covering
	attacking
	alone
	Roles
)

// The Situations are on lead, following suit, and out of the suit led.
const (
	leading = iota
	following
	discarding
	Situations
)

// A Choice is a turn as the network sees it. It is read from the hand on turn
// and what is public, so a player in a play-out is as much in the dark as a real one.
type Choice struct {
	Role, Situation int
	// Context describes the deal, Suits each suit that has a card on offer, and Rows each of the N Cards.
	Context [12]uint16
	Suits   [4][4]uint16
	Rows    [13][4]uint16
	Cards   [13]sim.Card
	N       int
}

// Read describes the choice between cards, no two of which may be equals.
func (c *Choice) Read(s *sim.State, cards sim.Set) {
	hand := s.Hands[s.Turn&3]
	unseen := s.Live &^ hand
	c.readRole(s, cards)
	c.readContracts(s, hand, unseen)
	place := c.readTable(s, hand, unseen)
	var beating sim.Set
	if s.Size > 0 {
		beating = s.Beating()
	}
	c.N = 0
	for cards != 0 {
		suit := cards.Low().Suit()
		mask := sim.Suit(suit)
		c.readSuit(s, suit, hand&mask, unseen&mask)
		c.readCards(cards&mask, hand&mask, unseen&mask, beating, place)
		cards &^= mask
	}
}

func (c *Choice) readRole(s *sim.State, cards sim.Set) {
	switch {
	case s.OnNil(s.Turn):
		c.Role = onNil
	case s.Solo:
		c.Role = alone
	case s.OnNil(s.Turn ^ 2):
		c.Role = covering
	case (s.OnNil(s.Turn+1) || s.OnNil(s.Turn+3)) && !s.ContractFirst():
		c.Role = attacking
	default:
		c.Role = plain
	}
	switch {
	case s.Size == 0:
		c.Situation = leading
	case cards&sim.Suit(int(s.Led)) != 0:
		c.Situation = following
	default:
		c.Situation = discarding
	}
}

func (c *Choice) readContracts(s *sim.State, hand, unseen sim.Set) {
	me, left := s.Turn&3, int(s.Left)
	ours, theirs := s.Need(me), s.Need(me+1)
	if s.Solo {
		theirs = max(theirs, 0) + max(s.Need(me+2), 0) + max(s.Need(me+3), 0)
	}
	slack := left - max(ours, 0) - max(theirs, 0)

	var sure, masters int
	for rest, held := hand&sim.AllSpades, 1; rest != 0; held++ {
		card := rest.High()
		sure = max(sure, held-(unseen>>card).Len())
		rest &^= card.Set()
	}
	for suit := range sim.Spades {
		masters += bit(hand&sim.Suit(suit) > unseen&sim.Suit(suit))
	}
	c.Context[0] = row(ourNeedRows, step(ours, -1, 7)*13+left-1)
	c.Context[1] = row(theirNeedRows, step(theirs, -1, 7)*13+left-1)
	c.Context[2] = row(slackRows, step(slack, -2, 5)*4+bit(ours > 0)*2+bit(theirs > 0))
	c.Context[3] = row(ourOwedRows, owed(s, me)*7+owed(s, me+2))
	c.Context[4] = row(theirOwedRows, owed(s, me+1)*7+owed(s, me+3))
	c.Context[5] = row(sureRows, step(ours-sure, -2, 5)*4+masters)
	c.Context[6] = row(thriftRows, int(s.Thrift[me]*5+s.Thrift[(me+1)&3]))
}

// readTable returns the seat's place: 0 on lead, or else a number for each size of the trick and seat that wins it.
func (c *Choice) readTable(s *sim.State, hand, unseen sim.Set) (place int) {
	lho, partner, rho := (s.Turn+1)&3, (s.Turn+2)&3, (s.Turn+3)&3
	trick, led := bit(s.Broken), 0
	if s.Size > 0 {
		suit := sim.Suit(int(s.Led))
		place = int(s.Size*(s.Size-1)/2 + (s.Turn-s.Winner)&3)
		trick = (place*2+bit(s.Best.Suit() == sim.Spades))*5 + min((s.Best.Above()&unseen).Len(), 4)
		led = (bit(s.Void[lho]&suit != 0)*2+bit(s.Void[partner]&suit != 0))*11 + min((unseen&suit).Len(), 10)
	}
	noSpades := int(s.Void[lho]>>63<<2 | s.Void[partner]>>63<<1 | s.Void[rho]>>63)
	nils := bit(s.OnNil(lho))*4 + bit(s.OnNil(partner))*2 + bit(s.OnNil(rho))
	if c.Role == plain {
		nils = 0
	}
	c.Context[7] = row(trickRows, trick)
	c.Context[8] = row(ledRows, led)
	c.Context[9] = row(seatRows, noSpades*8+nils)
	c.Context[10] = row(spadeRows, min((hand&sim.AllSpades).Len(), 6)*11+min((unseen&sim.AllSpades).Len(), 10))
	c.Context[11] = row(topSpadeRows, tops(hand&sim.AllSpades, unseen&sim.AllSpades))
	return place
}

func (c *Choice) readSuit(s *sim.State, suit int, held, unseen sim.Set) {
	trump, length := bit(suit == sim.Spades), held.Len()
	voids := 0
	for after := uint8(1); after < 4; after++ {
		void := s.Void[(s.Turn+after)&3]
		voids = voids*3 + int(void>>(uint(suit&3)<<4)&1*(1+void>>63))
	}
	second := 5
	rest := held & (held - 1)
	if rest != 0 {
		second = min((unseen & (rest&-rest - 1)).Len(), 4)
	}
	c.Suits[suit&3] = [4]uint16{
		row(lengthRows, (trump*6+min(length, 6)-1)*12+min(unseen.Len(), 11)),
		row(topRows, (trump*16+tops(held, unseen))*4+min(length, 4)-1),
		row(voidRows, trump*27+voids),
		row(bottomRows, (trump*5+min((unseen&(held&-held-1)).Len(), 4))*6+second),
	}
}

func (c *Choice) readCards(cards, held, unseen, beating sim.Set, place int) {
	trump, length, out := bit(held&sim.AllSpades != 0), held.Len(), unseen.Len()
	lastBelow, lastBeats := -4, -1
	for ; cards != 0; c.N++ {
		card := cards & -cards
		cards &^= card
		next := cards & -cards
		below, ownBelow := (unseen & (card - 1)).Len(), (held & (card - 1)).Len()
		run := (held & (next - 1)).Len() - ownBelow
		above, beats := out-below, bit(beating&card != 0)
		ends := bit(beats != lastBeats)*2 + bit(next == 0 || bit(beating&next != 0) != beats)
		c.Cards[c.N] = card.Low()
		c.Rows[c.N] = [4]uint16{
			row(rankRows, (trump*8+min(above, 7))*8+min(below, 7)),
			row(placeRows, ((trump*4+min(length-ownBelow-run, 3))*4+min(ownBelow, 3))*5+min(above, 4)),
			row(beatRows, ((beats*7+place)*4+min(above, 3))*4+ends),
			row(runRows, ((beats*3+min(run, 3)-1)*5+min(below-lastBelow, 4))*3+min(above, 2)),
		}
		lastBelow, lastBeats = below, beats
	}
}

// tops has a bit for each of a suit's four highest live cards, set if it is held.
func tops(held, unseen sim.Set) (pattern int) {
	live := held | unseen
	for range 4 {
		top := (live | 1).High().Set()
		pattern = pattern*2 + bit(held&live&top != 0)
		live &^= top
	}
	return pattern
}

// owed is a step for how many tricks of its own bid the seat has yet to take, or 6 if it bid nil.
func owed(s *sim.State, seat uint8) int {
	if s.Bids[seat&3] == 0 {
		return 6
	}
	return step(int(s.Bids[seat&3]-s.Taken[seat&3]), -1, 4)
}

func step(n, low, high int) int { return min(max(n, low), high) - low }

func row(first, offset int) uint16 { return uint16(first + offset) }

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
