package frame

import (
	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// Shown is what the viewers of a table were last sent. The zero one has sent nothing.
type Shown struct {
	version int
	table   protocol.Table
	play    protocol.Play
	own     engine.BySeat[protocol.Own] // with no You for a seat that had no viewer
}

// A Patch is one change to a table, for all its viewers. The public keys are encoded once, and each
// viewer's own are added to them. It can be used again, which spares a move most of its garbage.
type Patch struct {
	table   *table.Table
	version int
	// forAll is true if even a watcher must hear of the change.
	forAll bool
	public []byte
	own    engine.BySeat[[]byte]

	ownBefore engine.BySeat[protocol.Own]
	frame     []byte
}

// Diff makes the patch the way from what was shown to a later moment, which then counts
// as shown. viewed has the seats from which somebody looks: only those can be asked For.
func (p *Patch) Diff(shown *Shown, to Moment, viewed engine.BySeat[bool]) {
	p.table, p.version = to.Table, to.Version
	p.public = p.public[:0]
	if to.View != nil {
		p.public = appendKeys(p.public, &shown.table, to.View)
		shown.table = *to.View
	}
	playBefore := shown.play
	shown.play = to.Table.PlayView(to.Now)
	p.public = appendPlayKeys(p.public, &playBefore, &shown.play)

	p.ownBefore = shown.own
	for _, seat := range engine.Seats() {
		shown.own[seat] = protocol.Own{}
		p.own[seat] = p.own[seat][:0]
		if viewed[seat] {
			shown.own[seat] = to.Table.OwnView(seat, p.ownBefore[seat].Hand)
			p.own[seat] = appendOwnKeys(p.own[seat], &p.ownBefore[seat], &shown.own[seat])
		}
	}
	p.forAll = len(p.public) > 0 || shown.version != to.Version
	shown.version = to.Version
}

// For returns the frame for a viewer who last looked from before, or nil if there is nothing
// to tell them. reply may be nil. The frame is good until the patch is next used.
func (p *Patch) For(before, now Viewpoint, reply *Reply) []byte {
	var own []byte
	switch {
	case before != now:
		own = allOwnKeys(p.table, now)
	case now.Seated:
		own = p.own[now.Seat]
	}
	if reply == nil && !p.forAll && len(own) == 0 {
		return nil
	}
	p.frame = appendFrame(p.frame[:0], protocol.PatchMessage, p.version, reply, p.public, own)
	return p.frame
}
