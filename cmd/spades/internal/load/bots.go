package load

import (
	"context"

	"github.com/spades/spades/server/protocol"
)

// keepBotTable has four strong bots play match after match with no pause, while their host watches.
func (r *run) keepBotTable(ctx context.Context, number int) {
	host := r.people(number, 1)
	for ctx.Err() == nil {
		setup := r.setup(r.Deals)
		setup.BotLevel = new(protocol.Strong)
		m := r.newMatch(host, setup)
		err := m.watchBots(ctx)
		m.close()
		r.backOff(ctx, err)
	}
}

func (m *match) watchBots(ctx context.Context) error {
	if err := m.seat(ctx, 0); err != nil {
		return err
	}
	host := m.sockets[0]
	for _, command := range []protocol.CommandType{protocol.Stand, protocol.Start} {
		if _, err := host.Do(ctx, protocol.Command{Type: command}); err != nil {
			return err
		}
	}
	_, err := host.Wait(ctx, func(v protocol.View) bool { return v.Phase == protocol.Finished })
	if err == nil {
		m.tally.count(&m.tally.botMatches)
	}
	return err
}
