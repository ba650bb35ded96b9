package server

import (
	"testing"

	"github.com/spades/spades/server/protocol"
)

func TestAVisitorSeesWhoIsAtAClubUnlessNewcomersNeedApproval(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann, eve := s.player("Ann"), s.player("Eve")
		ours := ann.foundClub()
		s.want("before anyone has come", must(eve.Club(ours.Code).Here(s.ctx)), []string{})
		must(ours.Visit(s.ctx))
		s.want("who is here", must(eve.Club(ours.Code).Here(s.ctx)), []string{ann.id})

		s.ok(ours.Change(s.ctx, protocol.ClubChange{Approval: new(true)}))
		_, err := eve.Club(ours.Code).Here(s.ctx)
		s.refused(err, protocol.MembersOnly)
	})
}
