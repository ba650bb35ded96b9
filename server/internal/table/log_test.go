package table

import (
	"bytes"
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

func TestAnythingUnknownInAnEntryIsNewerAndNotDamage(t *testing.T) {
	s := match(t, deals(1))
	s.playUntil(func() bool { return s.archived })
	whole := string(bytes.Join(s.log, []byte("\n")))
	for _, edit := range [][2]string{
		{`{"v":1,`, `{"v":99,`},
		{`"facts":[`, `"signed":"x","facts":[`},
		{`{"started":`, `{"teleported":`},
		{`"target":500`, `"target":500,"jokersWild":true`},
		{`"deck":"standard"`, `"deck":"tarot"`},
		{`"preset":"classic"`, `"preset":"cookout"`},
		{`"pace":"calm"`, `"pace":"calm","music":false`},
		{`"pace":"calm"`, `"pace":"glacial"`},
		{`"bot":"normal"`, `"bot":"perfect"`},
		{`"kind":"bid"`, `"kind":"double"`},
		{`"kind":"play"`, `"kind":"play","faceDown":true`},
		{`"ending":"played"`, `"ending":"adjourned"`},
		{`"starters":{"N":{`, `"starters":{"N":{"hat":"red",`},
	} {
		if !strings.Contains(whole, edit[0]) {
			t.Fatalf("no entry has %s", edit[0])
		}
		if _, err := fold(strings.Replace(whole, edit[0], edit[1], 1)); !errors.Is(err, ErrNewer) {
			t.Errorf("%s gives %v, want ErrNewer", edit[1], err)
		}
	}
	for _, edit := range [][2]string{
		{`"facts":[`, `"facts":`},
		{`"target":500`, `"target":"five"`},
		{`"kind":"bid","tricks":3`, `"kind":"bid","tricks":33`},
	} {
		if _, err := fold(strings.Replace(whole, edit[0], edit[1], 1)); err == nil || errors.Is(err, ErrNewer) {
			t.Errorf("%s gives %v, want damage", edit[1], err)
		}
	}
	if _, err := fold(strings.ReplaceAll(whole, `":`, `": `)); err != nil {
		t.Errorf("the same entries with other spacing give %v", err)
	}
}

func fold(log string) (*Table, error) {
	t := new(New("TESTTABLE2", &policy))
	for line := range strings.Lines(log) {
		c, err := t.Replay([]byte(line))
		if err != nil {
			return nil, err
		}
		t = &c.Table
	}
	return t, nil
}

// The file was written by the first release.
func TestAClassicMatchIsStoredInTheBytesOfTheFirstRelease(t *testing.T) {
	want, err := os.ReadFile("testdata/version1.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	s := match(t, deals(1), "ben")
	s.playUntil(func() bool { return s.archived })
	for i, line := range bytes.Split(bytes.TrimSpace(want), []byte("\n")) {
		s.want("entry", string(s.log[i]), string(line))
	}
}

func TestNoStoredTypeIsOneOfTheWire(t *testing.T) {
	wire := reflect.TypeFor[protocol.View]().PkgPath()
	var check func(path string, typ reflect.Type)
	check = func(path string, typ reflect.Type) {
		if typ.PkgPath() == wire {
			t.Errorf("%s is a %s", path, typ)
		}
		switch typ.Kind() {
		case reflect.Struct:
			for field := range typ.Fields() {
				check(path+"."+field.Name, field.Type)
			}
		case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
			check(path, typ.Elem())
		}
	}
	for name, f := range factsByName {
		check(name, reflect.TypeOf(f))
	}
	check("summary", reflect.TypeFor[summary]())
}

func TestTwoCopiesOfATableGoTheirOwnWays(t *testing.T) {
	s := match(t, protocol.Setup{})
	for range 300 {
		s.playUntil(func() bool { _, waits := s.awaited(); return waits || s.finished() })
		if s.finished() {
			return
		}
		who, cmd := s.nextMove()
		one, other := s.Begin(s.now), s.Begin(s.now)
		cmd.ID = "one"
		first := &Request{Command: cmd, From: Person{ID: who}}
		s.ok(one.Command(first))
		cmd.ID = "other"
		s.ok(other.Command(&Request{Command: cmd, From: Person{ID: who}}))
		s.want("the first copy's last receipt", one.receipts.last(1), []receipt{receiptOf(first)})
		s.step()
	}
}

func TestAListingReadsBackFromItsSummary(t *testing.T) {
	s := quickRoom(t, newcomers("ann")...)
	s.meetDeadline()
	data, err := s.Index().Summary()
	s.ok(err)
	listing, err := ReadSummary(data)
	s.ok(err)
	seats := s.occupants(&Presence{Online: map[string]bool{"ann": true}})
	s.want("listing", listing, protocol.Listing{
		Code: s.code, Phase: protocol.Playing, Rules: protocol.Rules{Rules: engine.Classic()}, Settings: s.view().Settings,
		Quick: true, Joinable: true, Seats: seats, Deal: 1, Created: s.created.UnixMilli(),
	})
}

func FuzzReplay(f *testing.F) {
	s := match(f, deals(1))
	s.playUntil(func() bool { return s.archived })
	for _, entry := range s.log {
		f.Add(entry)
	}
	running := match(f, deals(1))
	f.Fuzz(func(t *testing.T, entry []byte) {
		before := *running.Table
		if c, err := running.Replay(entry); err == nil {
			c.Deadline()
			c.Index()
			c.TableView(running.now, &Presence{})
			c.PlayView(running.now)
		}
		if !reflect.DeepEqual(before, *running.Table) {
			t.Error("reading an entry changed the table that it was read from")
		}
	})
}
