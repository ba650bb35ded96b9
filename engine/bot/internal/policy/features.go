package policy

import (
	"encoding/binary"

	"github.com/spades/spades/engine/bot/internal/sim"
)

// Each feature picks one row of an expert's table. These are the features' first rows.
const (
	// A card's four features come first, with a byte's worth of rows each.
	cardRows = 256

	// A suit's rows come twice: for a side suit, and then for spades.
	lengthRows = 4 * cardRows
	topRows    = lengthRows + 6*12
	bottomRows = topRows + 16*4
	voidRows   = bottomRows + 5*6
	suitRows   = voidRows + 27 - lengthRows

	ourNeedRows   = lengthRows + 2*suitRows
	theirNeedRows = ourNeedRows + 9*13
	slackRows     = theirNeedRows + 9*13
	ourOwedRows   = slackRows + 8*4*5
	theirOwedRows = ourOwedRows + 7*7
	thriftRows    = theirOwedRows + 7*7
	seatRows      = thriftRows + 5*5
	trickRows     = seatRows + 8*8
	ledRows       = trickRows + 7*2*5
	spadeRows     = ledRows + 4*11
	topSpadeRows  = spadeRows + 7*11
	sureRows      = topSpadeRows + 32
	surplusRows   = sureRows + 8*4
	sideRows      = surplusRows + 13*4

	// Rows is the length of an expert's table.
	Rows = sideRows + 5*3*4*2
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

// cardRoom leaves room to write a suit's eight bytes after any number of cards.
const cardRoom = 16 + mostRuns

// A Choice is a turn as the network sees it. It is read from the hand on turn
// and what is public, so a player in a play-out is as much in the dark as a real one.
type Choice struct {
	// Cards has the lowest of each run of equals among the legal cards. There are N of them.
	Cards           sim.Set
	N               int
	Role, Situation int
	// Context describes the deal and the whole hand.
	Context [16]uint16
	// suits has four 16-bit rows for each suit, and cards each feature's byte for each of Cards.
	suits [4]uint64
	cards [4][cardRoom]uint8

	// The rest is what ReadTable leaves for ReadHand. The side needs so many tricks, of which
	// this seat should take share, and slack are needed by nobody.
	need, share, slack int
	// place is 0 on lead, or else a number for each size of the trick and seat that wins it.
	place int
	// voids has 16 bits for each suit, which tell who is out of it.
	voids uint64
}

// Read describes the choice of the seat on turn.
func (c *Choice) Read(s *sim.State) {
	c.ReadTable(s)
	c.ReadHand(s, s.Distinct(s.Legal()))
}

// SuitRows returns the rows that describe a suit.
func (c *Choice) SuitRows(suit int) [4]uint16 {
	rows := c.suits[suit&3]
	return [4]uint16{uint16(rows), uint16(rows >> 16), uint16(rows >> 32), uint16(rows >> 48)}
}

// CardRows returns the rows that describe the one of Cards that has i below it.
func (c *Choice) CardRows(i int) [4]uint16 {
	return [4]uint16{
		uint16(c.cards[0][i]), cardRows + uint16(c.cards[1][i]), 2*cardRows + uint16(c.cards[2][i]), 3*cardRows + uint16(c.cards[3][i]),
	}
}

// A standing is where one seat is with its bid.
type standing struct {
	// need is what it adds to its side's need, and owed a step for that, or 6 for a bid of nil.
	need        int8
	owed, onNil uint8
	_           uint8 // a size of four makes for a quick index
}

// standings is indexed by whether tricks are pooled and whether the sides bid as teams, and then by a seat's bid and tricks.
var standings = func() (table [4][256]standing) {
	for rules := range table {
		for i := range table[rules] {
			s := sim.State{Bids: [4]int8{int8(i >> 4)}, Taken: [4]int8{int8(i & 15)}, Solo: true, Pooled: rules&1 != 0, Teams: rules&2 != 0}
			owed := step(int(s.Bids[0]-s.Taken[0]), -1, 4)
			if s.Bids[0] == 0 {
				owed = 6
			}
			table[rules][i] = standing{need: int8(s.Need(0)), owed: uint8(owed), onNil: uint8(bit(s.OnNil(0)))}
		}
	}
	return table
}()

// ReadTable is the first half of Read, which looks at no hand.
func (c *Choice) ReadTable(s *sim.State) {
	me, lho, partner, rho := s.Turn&3, (s.Turn+1)&3, (s.Turn+2)&3, (s.Turn+3)&3
	table := &standings[(bit(s.Pooled)+2*bit(s.Teams))&3]
	of := func(seat uint8) *standing { return &table[uint8(s.Bids[seat]<<4|s.Taken[seat])] }
	mine, lhos, partners, rhos := of(me), of(lho), of(partner), of(rho)

	ours, theirs := int(mine.need+partners.need), int(lhos.need+rhos.need)
	c.share = ours - max(int(partners.need), 0)
	if s.Solo {
		ours, theirs = int(mine.need), int(max(lhos.need, 0)+max(partners.need, 0)+max(rhos.need, 0))
		c.share = ours
	}
	nils := int(lhos.onNil*4 + partners.onNil*2 + rhos.onNil)
	switch {
	case mine.onNil != 0:
		c.Role = onNil
	case s.Solo:
		c.Role = alone
	case partners.onNil != 0:
		c.Role = covering
	case nils != 0 && !s.ContractFirst():
		c.Role = attacking
	default:
		c.Role, nils = plain, 0
	}
	left, thrift := int(s.Left), int(s.Thrift[me])
	c.need, c.slack = ours, left-max(ours, 0)-max(theirs, 0)
	c.Context[0] = row(ourNeedRows, step(ours, -1, 7)*13+left-1)
	c.Context[1] = row(theirNeedRows, step(theirs, -1, 7)*13+left-1)
	c.Context[2] = row(slackRows, (step(c.slack, -2, 5)*4+bit(ours > 0)*2+bit(theirs > 0))*5+thrift)
	c.Context[3] = row(ourOwedRows, int(mine.owed*7+partners.owed))
	c.Context[4] = row(theirOwedRows, int(lhos.owed*7+rhos.owed))
	c.Context[5] = row(thriftRows, thrift*5+int(s.Thrift[lho]))
	c.Context[6] = row(seatRows, int(s.Void[lho]>>63<<2|s.Void[partner]>>63<<1|s.Void[rho]>>63)*8+nils)
	c.voids = voidsOf(s.Void[lho])*9 + voidsOf(s.Void[partner])*3 + voidsOf(s.Void[rho])
	c.place = int(s.Size*(s.Size-1)/2+(s.Turn-s.Winner)&3) & -bit(s.Size > 0)
}

// voidsOf has 16 bits for each suit: 1 if the seat is out of it, and 2 if it is out of spades as well.
func voidsOf(void sim.Set) uint64 { return uint64(void&laneOnes) << (void >> 63) }

// ReadHand is the second half of Read, and may be called for one hand after another. cards become the choice's Cards.
func (c *Choice) ReadHand(s *sim.State, cards sim.Set) {
	hand := s.Hands[s.Turn&3]
	var patterns [5]pattern
	readPatterns(&patterns, hand, s.Live, s.Best)
	var spare shape
	clubs, diamonds, hearts := &shapes[patterns[0]%listed], &shapes[patterns[1]%listed], &shapes[patterns[2]%listed]
	spades := patterns[3].shape(&spare)

	const voidShift = 48
	c.suits[0] = clubs.rows + c.voids<<voidShift
	c.suits[1] = diamonds.rows + c.voids>>16<<voidShift
	c.suits[2] = hearts.rows + c.voids>>32<<voidShift
	c.suits[3] = spades.rows + c.voids>>48<<voidShift + suitRows*laneOnes

	tricks := int(clubs.sideTricks + diamonds.sideTricks + hearts.sideTricks + spades.trumpTricks)
	c.Context[7], c.Context[8] = spades.lengthRow, spades.topRow
	c.Context[9] = row(sureRows, step(c.need-int(spades.sure), -2, 5)*4+int(clubs.master+diamonds.master+hearts.master))
	c.Context[10] = row(surplusRows, step((tricks-aTrick*c.share)>>2, -6, 6)*4+step(c.slack, 0, 3))
	c.Context[11], c.Context[12], c.Context[13] = clubs.sideRow, diamonds.sideRow, hearts.sideRow

	c.Cards, c.N = cards, 0
	suits := [4]*shape{clubs, diamonds, hearts, spades}
	if s.Size == 0 {
		c.Situation = leading
		c.Context[14], c.Context[15] = row(trickRows, bit(s.Broken)), ledRows
		c.addSideSuits(&suits)
		if cards&sim.AllSpades != 0 {
			c.add(spades, sim.Spades, 0)
		}
		return
	}
	led, best := int(s.Led&3), s.Best.Suit()
	void := func(after uint8) int { return int(s.Void[(s.Turn+after)&3] >> (uint(led) << 4) & 1) }
	c.Context[14] = row(trickRows, (c.place*2+bit(best == sim.Spades))*5+min((s.Best.Above()&s.Live&^hand).Len(), 4))
	c.Context[15] = row(ledRows, (void(1)*2+void(2))*11+min(int(suits[led].unseen), 10))
	// The best card parts the runs of its suit.
	suits[best] = patterns[4].shape(&spare)
	winners := (cards & s.Beating()).Len()
	if cards&sim.Suit(led) != 0 {
		c.Situation = following
		c.add(suits[led], led, winners)
		return
	}
	c.Situation = discarding
	c.addSideSuits(&suits)
	c.add(suits[sim.Spades], sim.Spades, winners)
}

func (c *Choice) addSideSuits(suits *[4]*shape) {
	c.add(suits[0], 0, 0)
	c.add(suits[1], 1, 0)
	c.add(suits[2], 2, 0)
}

// add describes a suit's cards, of which the highest so many would win the trick.
func (c *Choice) add(sh *shape, suit, winners int) {
	const byteOnes = 0x0101_0101_0101_0101
	split := &splits[(int(sh.runs)*16+winners)&0xff]
	kind := split.beats + uint64(bit(suit == sim.Spades))*(128*byteOnes)
	n := c.N & 15
	binary.LittleEndian.PutUint64(c.cards[0][n:n+8], sh.cards[0]+kind)
	binary.LittleEndian.PutUint64(c.cards[1][n:n+8], sh.cards[1]+kind)
	binary.LittleEndian.PutUint64(c.cards[2][n:n+8], sh.cards[2]+kind)
	binary.LittleEndian.PutUint64(c.cards[3][n:n+8], sh.cards[3]+split.ends+uint64(c.place)*(32*byteOnes))
	c.N = n + int(sh.runs)
}

// A split has a byte for each run of a suit. beats is 64 if the run would win
// the trick, and ends tells that and whether it is the lowest or highest to do so, or not to.
type split struct{ beats, ends uint64 }

// splits is indexed by the number of runs times 16, plus the number that win.
var splits = func() (table [256]split) {
	for i := range table {
		runs, losers := min(i/16, mostRuns), i/16-i%16
		for run := range runs {
			beats := bit(run >= losers)
			ends := bit(run == 0 || run == losers)*2 + bit(run == runs-1 || run == losers-1)
			table[i].beats |= uint64(beats*64) << (8 * run)
			table[i].ends |= uint64((beats*4+ends)*4) << (8 * run)
		}
	}
	return table
}()

func step(n, low, high int) int { return min(max(n, low), high) - low }

func row(first, offset int) uint16 { return uint16(first + offset) }

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
