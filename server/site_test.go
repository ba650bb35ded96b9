package server

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"go.uber.org/goleak"

	"github.com/spades/spades/client"
	"github.com/spades/spades/engine"
	"github.com/spades/spades/internal/freeport"
	"github.com/spades/spades/server/protocol"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// patience bounds every wait. It is long because a busy machine must not fail a test.
const patience = 5 * time.Minute

// A site is one or more servers on one store. Each new visitor comes through the next.
type site struct {
	*testing.T
	ctx     context.Context
	config  Config
	servers []*Server
	http    *http.Client
	log     lockedBuffer

	mu     sync.Mutex
	visits int
}

type lockedBuffer struct {
	sync.Mutex
	bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.Lock()
	defer b.Unlock()
	return b.Buffer.Write(p)
}

func (b *lockedBuffer) text() string {
	b.Lock()
	defer b.Unlock()
	return b.String()
}

// A backend returns a fresh store, and how many servers share it. The build tag full adds Redis.
var backends = map[string]func(*testing.T) (Storage, int){
	"embedded": func(t *testing.T) (Storage, int) { return Storage{Data: t.TempDir()}, 1 },
}

func onEachStore(t *testing.T, config Config, test func(*site)) {
	t.Parallel()
	for name := range backends {
		t.Run(name, func(t *testing.T) { test(newSite(t, name, config)) })
	}
}

func embedded(t *testing.T, config Config) *site { return newSite(t, "embedded", config) }

func newSite(t *testing.T, backend string, config Config) *site {
	t.Parallel()
	storage, servers := backends[backend](t)
	return siteOn(t, storage, servers, config)
}

func siteOn(t *testing.T, storage Storage, servers int, config Config) *site {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	s := &site{T: t, ctx: ctx, config: config, http: &http.Client{Transport: &http.Transport{}}}
	s.config.Storage, s.config.leastHaste = storage, 6
	s.config.Log = slog.New(slog.NewTextHandler(&s.log, nil))
	if config.FillAfter == 0 {
		s.config.FillAfter = time.Hour
	}
	for range servers {
		s.config.Listen = freeport.Address(t)
		s.servers = append(s.servers, must(Start(ctx, s.config)))
	}
	t.Cleanup(func() {
		cancel()
		s.http.CloseIdleConnections()
		for _, server := range s.servers {
			s.ok(server.Close())
		}
		if t.Failed() {
			t.Log(s.log.text())
		}
	})
	return s
}

// restart stops every server, and starts it again on the same address.
func (s *site) restart() {
	for i, server := range s.servers {
		s.ok(server.Close())
		config := s.config
		config.Listen = server.Addr().String()
		s.servers[i] = must(Start(s.ctx, config))
	}
	s.http.CloseIdleConnections()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (s *site) ok(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s *site) want(what string, got, want any) {
	s.Helper()
	if !reflect.DeepEqual(got, want) {
		s.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

// refused wants the code, or the reason.
func (s *site) refused(err error, want any) {
	s.Helper()
	refusal, ok := errors.AsType[*protocol.Refusal](err)
	if !ok || any(refusal.Code) != want && any(refusal.Reason) != want {
		s.Fatalf("got %#v, want the refusal %v", err, want)
	}
}

// eventually is for what no socket tells of.
func (s *site) eventually(what string, done func() bool) {
	s.Helper()
	for !done() {
		select {
		case <-s.ctx.Done():
			s.Fatalf("waited in vain until %s", what)
		case <-time.After(20 * time.Millisecond):
		}
	}
}

func (s *site) url() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.visits++
	server := s.servers[s.visits%len(s.servers)]
	return "http://" + server.Addr().String() + strings.TrimSuffix(server.settings.base, "/")
}

// request returns the answer to a request, with its body read.
func (s *site) request(method, path, body string, headers ...string) (*http.Response, string) {
	request := must(http.NewRequestWithContext(s.ctx, method, s.url()+path, strings.NewReader(body)))
	for pair := range slices.Chunk(headers, 2) {
		request.Header.Set(pair[0], pair[1])
		if pair[0] == "Host" {
			request.Host = pair[1]
		}
	}
	response := must(s.http.Do(request))
	defer response.Body.Close()
	return response, string(must(io.ReadAll(response.Body)))
}

func (s *site) status(method, path, body string, headers ...string) int {
	response, _ := s.request(method, path, body, headers...)
	return response.StatusCode
}

type person struct {
	*client.Client
	site *site
	id   string
}

func (s *site) stranger() *person {
	return &person{Client: &client.Client{URL: s.url(), HTTP: s.http, Password: s.config.Password}, site: s}
}

func (s *site) player(name string) *person {
	p := s.stranger()
	p.id = must(p.Register(s.ctx, name)).ID
	return p
}

// short is a match of that many deals, with no pauses and no thinking.
func short(deals int) protocol.Setup {
	rules := engine.Classic()
	rules.MaxDeals = deals
	return protocol.Setup{Rules: &rules, Pace: new(protocol.Instant), BotLevel: new(protocol.Easy)}
}

func (p *person) open(setup protocol.Setup) *tab { return p.join(must(p.OpenTable(p.site.ctx, setup))) }

func (p *person) quick() *tab { return p.join(must(p.QuickMatch(p.site.ctx, "classic"))) }

func (p *person) call(method, route string, body, answer any) error {
	return p.Call(p.site.ctx, method, route, body, answer)
}

func (p *person) me() protocol.Me { return must(p.Me(p.site.ctx)) }

// A tab is a socket that keeps all that it is sent.
type tab struct {
	*client.Table
	site *site
	code string

	mu       sync.Mutex
	messages []protocol.Message
	losses   int
}

func (p *person) tryJoin(code string) (*tab, error) {
	t := &tab{site: p.site, code: code}
	var err error
	t.Table, err = p.Join(p.site.ctx, code, client.Hooks{
		Message: func(message protocol.Message, _ protocol.View) {
			t.mu.Lock()
			defer t.mu.Unlock()
			t.messages = append(t.messages, message)
		},
		Lost: func(error) {
			t.mu.Lock()
			defer t.mu.Unlock()
			t.losses++
		},
	})
	if err == nil {
		p.site.Cleanup(t.Close)
	}
	return t, err
}

func (p *person) join(code string) *tab { return must(p.tryJoin(code)) }

func (p *person) joinError(code string) error {
	_, err := p.tryJoin(code)
	return err
}

func (p *person) sit(code string) *tab { return p.join(code).do(protocol.Sit) }

func (t *tab) send(cmd protocol.Command) error {
	_, err := t.Do(t.site.ctx, cmd)
	return err
}

func (t *tab) do(kind protocol.CommandType) *tab {
	t.site.Helper()
	t.site.ok(t.send(protocol.Command{Type: kind}))
	return t
}

func (t *tab) until(done func(protocol.View) bool) protocol.View {
	t.site.Helper()
	view, err := t.Wait(t.site.ctx, done)
	t.site.ok(err)
	return view
}

func (t *tab) ending() error {
	_, err := t.Wait(t.site.ctx, func(protocol.View) bool { return false })
	return err
}

func (t *tab) heard() ([]protocol.Message, int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.messages), t.losses
}

func onTurn(v protocol.View) bool   { return v.Legal != nil }
func finished(v protocol.View) bool { return v.Phase == protocol.Finished }

func firstLegal(v protocol.View) engine.Move {
	legal := v.Legal
	switch {
	case legal.BlindNil:
		return engine.Move{Kind: engine.MoveBlindNil}
	case legal.BlindContract:
		return engine.Move{Kind: engine.MoveGoBlind}
	case legal.Say:
		return engine.SayMove(3, 1)
	case legal.Pass > 0:
		return engine.PassMove(engine.CardsOf(v.Hand[:legal.Pass]...))
	case legal.Cards != 0:
		return engine.PlayMove(slices.Collect(legal.Cards.All())[0])
	default:
		return engine.BidMove(legal.Bids[min(3, len(legal.Bids)-1)])
	}
}

// move waits for the tab's turn, and takes it.
func (t *tab) move() protocol.View {
	t.site.Helper()
	view := t.until(onTurn)
	t.site.ok(t.Move(t.site.ctx, view.Turn.ID, firstLegal(view)))
	return view
}

// playOut has the tabs play to the end, and returns the last view of the first.
func (s *site) playOut(tabs ...*tab) protocol.View {
	s.Helper()
	errs := make([]error, len(tabs))
	var playing sync.WaitGroup
	for i, t := range tabs {
		playing.Go(func() { _, errs[i] = t.Play(s.ctx, firstLegal) })
	}
	playing.Wait()
	s.ok(errors.Join(errs...))
	return tabs[0].View()
}

// A wire is a socket with no client in between.
type wire struct {
	*websocket.Conn
	site *site
}

func (s *site) dial(code string, header http.Header) (*wire, error) {
	conn, response, err := websocket.DefaultDialer.DialContext(s.ctx, "ws"+s.url()[4:]+"/api/v1/tables/"+code+"/ws", header)
	if response != nil {
		defer response.Body.Close()
	}
	if err != nil {
		return nil, err
	}
	s.Cleanup(func() { _ = conn.Close() })
	return &wire{conn, s}, conn.SetReadDeadline(time.Now().Add(patience))
}

// wire says hello, and returns the socket and its first frame.
func (p *person) wire(code string) (*wire, string) {
	w := must(p.site.dial(code, nil))
	w.say(`{"type":"hello","token":"` + p.Token + `"}`)
	return w, w.frame()
}

func (w *wire) say(frame string) { w.site.ok(w.WriteMessage(websocket.TextMessage, []byte(frame))) }

func (w *wire) frame() string {
	w.site.Helper()
	_, frame, err := w.ReadMessage()
	w.site.ok(err)
	return string(frame)
}

// ask returns the next frame that is an answer or an error.
func (w *wire) ask(frame string) protocol.Message {
	w.site.Helper()
	for w.say(frame); ; {
		var message protocol.Message
		w.site.ok(json.Unmarshal([]byte(w.frame()), &message))
		if message.Re != "" || message.Type == protocol.ErrorMessage {
			return message
		}
	}
}

// closeCode reads until the socket is closed.
func (w *wire) closeCode() int {
	for {
		if _, _, err := w.ReadMessage(); err != nil {
			closed, ok := errors.AsType[*websocket.CloseError](err)
			if !ok {
				w.site.Fatalf("the socket ended with %v", err)
			}
			return closed.Code
		}
	}
}
