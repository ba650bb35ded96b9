package player

import (
	"encoding/json"
	"errors"
	"testing"
	"time"
)

func TestALinkOutlivesTheMakingOfAnother(t *testing.T) {
	r, _ := newRoster(t)
	ann := must(r.Register(t.Context(), "Ann"))
	var links []string
	for range mostLinks {
		links = append(links, must(r.NewLink(t.Context(), ann.Player.ID)))
	}
	if _, err := r.NewLink(t.Context(), ann.Player.ID); !errors.Is(err, errTooManyLinks) {
		t.Errorf("a link too many gives %v", err)
	}
	for _, link := range []string{links[0], links[mostLinks-1], links[1]} {
		if _, err := r.Redeem(t.Context(), link); err != nil {
			t.Errorf("an open link gives %v", err)
		}
		if _, err := r.Redeem(t.Context(), link); !errors.Is(err, errWrongKey) {
			t.Errorf("a used link gives %v", err)
		}
	}

	later := r
	later.Store = laterStore{r.Store, linkLasts + time.Second}
	if _, err := later.Redeem(t.Context(), links[2]); !errors.Is(err, errWrongKey) {
		t.Errorf("an old link gives %v", err)
	}
	must(later.NewLink(t.Context(), ann.Player.ID))
	if kept := must(r.Profile(t.Context(), ann.Player.ID)).links(); len(kept) != 1 {
		t.Errorf("%d links are kept, though all but one are too old", len(kept))
	}
}

func TestTheNewestLinkIsWhereTheFirstReleaseLooks(t *testing.T) {
	r, _ := newRoster(t)
	ann := must(r.Register(t.Context(), "Ann"))
	must(r.NewLink(t.Context(), ann.Player.ID))
	newest := must(r.NewLink(t.Context(), ann.Player.ID))
	var first struct {
		Format    int    `json:"v"`
		Link      string `json:"link"`
		LinkUntil int64  `json:"linkUntil"`
	}
	stored := must(r.Store.PlayerByKey(t.Context(), hashOf(newest)))
	if err := json.Unmarshal(stored.Profile, &first); err != nil {
		t.Fatal(err)
	}
	if first.Format > 1 || first.Link != hashOf(newest) || first.LinkUntil <= r.Store.Now().UnixMilli() {
		t.Errorf("the first release reads %+v", first)
	}
}
