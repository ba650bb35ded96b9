package server

import (
	"net/http"
	"testing"

	"github.com/spades/spades/server/protocol"
)

func TestTheDownloadHasAllThatIsKeptOfAPlayerAndNobodyElsesWords(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann, ben := s.player("Ann"), s.player("Ben")
		say := func(at *tab, text string) { s.ok(at.send(protocol.Command{Type: protocol.Chat, Text: text})) }
		conceded, hosted, bens := ann.open(short(1)), ann.open(short(1)), ben.open(short(1)).do(protocol.Start)
		say(conceded.do(protocol.Start).do(protocol.Concede), "I give up")
		say(bens, "Ben's words")
		watching := ann.join(bens.code)
		say(watching, "only watching")
		say(watching, "still here")
		hosted.do(protocol.Stand)
		s.eventually("the match is credited", func() bool { return ann.me().Stats.Matches == 1 })

		var data protocol.PlayerData
		s.ok(ann.call(http.MethodGet, "me/data", nil, &data))
		said := map[string][]string{}
		for _, chat := range data.Chat {
			for _, line := range chat.Lines {
				said[chat.Code] = append(said[chat.Code], line.Name+": "+line.Text)
			}
		}
		s.want("chat", said, map[string][]string{conceded.code: {"Ann: I give up"}, bens.code: {"Ann: only watching", "Ann: still here"}})
		s.want("the match, and its deals", []any{data.Matches[0].Code, *data.Matches[0].Deals}, []any{conceded.code, 0})
		s.want("where she is host", []any{len(data.Unseated), data.Unseated[0].Code}, []any{1, hosted.code})
		s.want("the profile", []any{data.Created > 0, data.Devices, data.Mu}, []any{true, 1, 25.0})
	})
}
