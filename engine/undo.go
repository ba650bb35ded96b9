package engine

// TakeBack takes back the seat's last card, and all that were played after it. It reports
// false, and changes nothing, if the seat has played no card or the deal is done.
func (d *Deal) TakeBack(seat Seat) bool {
	last := -1
	d.eachPlay(func(before *Public, _ Card) {
		if before.Turn() == seat {
			last = before.playsMade
		}
	})
	if last < 0 || d.Stage() == Done {
		return false
	}
	kept := d.beforePlay()
	d.eachPlay(func(before *Public, card Card) {
		if before.playsMade < last {
			kept.play(card)
		} else {
			d.hands[before.Turn()] |= CardsOf(card)
		}
	})
	d.Public = kept
	return true
}

// beforePlay returns the deal as it stood before its first card.
func (p *Public) beforePlay() Public {
	start := *p
	start.plays, start.playsMade = [len(p.plays)]Card{}, 0
	start.trick, start.lastTrick = Trick{leader: p.dealer.Left()}, Trick{}
	start.taken, start.broken = BySeat[int]{}, false
	return start
}

// eachPlay calls visit for each card played, with the deal as it stood before it.
func (p *Public) eachPlay(visit func(before *Public, card Card)) {
	again := p.beforePlay()
	for _, card := range p.plays[:p.playsMade] {
		visit(&again, card)
		again.play(card)
	}
}
