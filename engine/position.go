package engine

// A Position is all that one seat knows of a deal. It has no room for another hand.
type Position struct {
	Public
	// Seat is whose knowledge this is.
	Seat Seat
	// Hand is what the seat holds now. It is empty while Blind.
	Hand Cards
	// Blind is true while the seat has yet to choose between bidding blind and looking.
	Blind bool
	// Gave and Got are the cards that the seat passed to its partner, and was passed.
	Gave, Got Cards
}

// Position returns what the seat knows.
func (d *Deal) Position(seat Seat) Position {
	return Position{
		Public: d.Public, Seat: seat, Hand: d.Hand(seat), Blind: d.Blind(seat),
		Gave: d.passed[seat], Got: d.passed[seat.Opposite()],
	}
}

// Legal returns what the seat may do: nothing, unless it is on turn.
func (p *Position) Legal() Legal {
	if p.Turn() != p.Seat {
		return Legal{}
	}
	return p.legal(p.Hand, p.Blind)
}
