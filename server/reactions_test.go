package server

import (
	"testing"

	"github.com/spades/spades/server/protocol"
)

func (t *tab) reactions() (seen []string) {
	messages, _ := t.heard()
	for _, message := range messages {
		if message.Type == protocol.ReactionMessage {
			seen = append(seen, message.Reaction.Seat.String()+" "+string(message.Reaction.Reaction))
		}
	}
	return seen
}

func (t *tab) react(reaction protocol.Reaction) error {
	return t.send(protocol.Command{Type: protocol.React, Reaction: reaction})
}

func TestAReactionReachesThoseWhoAreThereAndIsNotKept(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		host := s.player("Ann").open(protocol.Setup{Public: new(true)})
		watcher := s.player("Eve").join(host.code)
		s.refused(host.react("buy now"), protocol.BadMessage)
		s.refused(watcher.react(protocol.ReactionWow), protocol.NotSeated)
		s.refused(s.stranger().join(host.code).react(protocol.ReactionWow), protocol.NameNeeded)
		s.ok(host.react(protocol.ReactionNice))
		for _, viewer := range []*tab{host, watcher} {
			s.eventually("the reaction has come", func() bool { return len(viewer.reactions()) > 0 })
			s.want("reactions", viewer.reactions(), []string{"S nice"})
		}

		s.ok(host.send(protocol.Command{Type: protocol.Chat, Phrase: protocol.PhraseHello}))
		later := s.stranger().join(host.code)
		s.eventually("the recent lines come", func() bool { return len(later.chat()) > 0 })
		s.want("the chat's history", later.chat(), []string{"Ann: hello"})
		s.want("reactions from before", len(later.reactions()), 0)
	})
}

func TestReactionsHaveABoundedRateOfTheirOwn(t *testing.T) {
	s := embedded(t, Config{})
	host := s.player("Ann").open(short(1))
	var err error
	for sent := 0; sent < 50 && err == nil; sent++ {
		err = host.react(protocol.ReactionLaugh)
	}
	s.refused(err, protocol.RateLimited)
	s.ok(host.send(protocol.Command{Type: protocol.Chat, Text: "sorry"}))
}
