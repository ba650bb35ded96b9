package server

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/spades/spades/server/internal/blocklist"
	"github.com/spades/spades/server/protocol"
)

// inEachDirection runs a test in which a block lies between two players, whichever of them made it.
func inEachDirection(t *testing.T, test func(s *site, ann, ben *person)) {
	t.Parallel()
	for _, blocker := range []string{"Ann", "Ben"} {
		t.Run("by "+blocker, func(t *testing.T) {
			onEachStore(t, Config{}, func(s *site) {
				ann, ben := s.player("Ann"), s.player("Ben")
				if blocker == "Ann" {
					must(ann.Block(s.ctx, ben.id))
				} else {
					must(ben.Block(s.ctx, ann.id))
				}
				test(s, ann, ben)
			})
		})
	}
}

func (p *person) offered() (offer protocol.Offer) {
	p.site.ok(p.call(http.MethodGet, "quick-match/offer", nil, &offer))
	return offer
}

func TestQuickMatchKeepsBlockedPlayersApartByEveryWayIn(t *testing.T) {
	inEachDirection(t, func(s *site, ann, ben *person) {
		sit := protocol.Command{Type: protocol.Sit}
		anns := ann.quick()
		s.refused(ben.join(anns.code).send(sit), protocol.TableFull)

		bens := ben.quick()
		s.want("one queue for both", bens.code == anns.code, false)
		bens.do(protocol.Stand)

		// Ben comes as the guest of a party.
		party := s.player("Cy").open(protocol.Setup{})
		guest := ben.sit(party.code)
		party.do(protocol.FindPlayers)
		s.want("the party has its own queue", party.until(func(v protocol.View) bool { return v.Quick != nil || v.Next != nil }).Next == nil, true)
		guest.do(protocol.Stand)

		anns.do(protocol.Start).until(onTurn)
		dee := s.player("Dee")
		s.eventually("another is offered the seat", func() bool { return dee.offered().Table != nil })
		s.want("Ben is offered it", ben.offered().Table != nil, false)
		late := ben.join(anns.code)
		s.refused(late.send(sit), protocol.TableFull)

		must(ann.Unblock(s.ctx, ben.id))
		must(ben.Unblock(s.ctx, ann.id))
		s.want("Ben is offered it after all", ben.offered().Table != nil, true)
		s.ok(late.send(sit))
	})
}

func TestABlockPartsThoseWhomQuickMatchWasAboutToSeatTogetherButNotFriends(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann, ben, cy := s.player("Ann"), s.player("Ben"), s.player("Cy")
		anns, bens := ann.quick(), ben.quick()
		must(ann.Block(s.ctx, ben.id))
		anns.until(func(v protocol.View) bool { return v.You == nil })
		s.want("what Ben can see of it", []any{must(ben.Blocks(s.ctx)).Players, len(bens.until(anyView).Losses)}, []any{[]protocol.Player{}, 0})

		bens.do(protocol.Start).until(onTurn)
		cy.sit(bens.code)
		bens.until(func(v protocol.View) bool { return len(v.Latecomers) == 1 })
		must(ben.Block(s.ctx, cy.id))
		bens.until(func(v protocol.View) bool { return len(v.Latecomers) == 0 })

		ben.sit(ann.open(protocol.Setup{}).code)
	})
}

func TestBlocksAreBoundedAndDeletedPlayersMakeRoom(t *testing.T) {
	s := embedded(t, Config{})
	ann, ben, cy := s.player("Ann"), s.player("Ben"), s.player("Cy")
	_, err := ann.Block(s.ctx, ann.id)
	s.refused(err, protocol.BadMessage)
	_, err = ann.Block(s.ctx, "nobody")
	s.refused(err, protocol.NotFound)

	var full blocklist.List
	for i := range blocklist.Most {
		full.Players = append(full.Players, fmt.Sprint("deleted", i))
	}
	_, err = full.Block(ben.id, nil)
	s.refused(err, protocol.TooManyBlocks)

	must(s.servers[0].blocks.Change(s.ctx, ann.id, func(blocklist.List) (*blocklist.Fact, error) { return new(full.Summary()), nil }))
	for _, other := range []*person{ben, cy, ben} {
		must(ann.Block(s.ctx, other.id))
	}
	s.want("the list", must(s.servers[0].blocks.Read(s.ctx, ann.id)).Players, []string{cy.id, ben.id})
	s.ok(cy.call(http.MethodDelete, "me", nil, nil))
	s.want("what is shown", must(ann.Blocks(s.ctx)).Players, []protocol.Player{{ID: ben.id, Name: "Ben"}})
}
