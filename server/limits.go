package server

import (
	"net/netip"
	"time"

	"golang.org/x/time/rate"

	"github.com/spades/spades/server/internal/limit"
	"github.com/spades/spades/server/protocol"
)

// docs/limits.md states all of these. Those on an address are set above what a club behind one needs.
const (
	largestFrame  = 4 << 10
	largestBody   = 4 << 10
	largestHeader = 16 << 10
	deepestJSON   = 8
	longestID     = 64
	longestChat   = 200

	headerTimeout  = 10 * time.Second
	helloTimeout   = 10 * time.Second
	requestTimeout = 15 * time.Second
	idleTimeout    = 2 * time.Minute

	tablesAPage      = 30
	tablesAPlayer    = 50
	socketsAPlayer   = 32
	socketsAnAddress = 2500
)

type limits struct {
	on bool
	// By address.
	requests, players, tables, changes, guesses, reviews *limit.Rate[netip.Addr]
	duplicates                                           *limit.Rate[netip.Addr]
	sockets                                              *limit.Count[netip.Addr]
	newClubs                                             *limit.Rate[netip.Addr]
	entrants                                             *limit.Rate[netip.Addr]
	// By player.
	events                            *limit.Rate[string]
	clubs                             *limit.Rate[string]
	chat, reactions, hints, ruleBooks *limit.Rate[string]
	devices, blocks                   *limit.Rate[string]

	passwords    *passwordLimits
	ignoredPeers *ignoredPeers
}

// newLimits returns the limits, or with on false ones that allow everything.
func newLimits(on bool) limits {
	if !on {
		return limits{passwords: new(passwordLimits), ignoredPeers: new(ignoredPeers)}
	}
	byAddress, byPlayer := limit.NewRate[netip.Addr], limit.NewRate[string]
	return limits{
		on:        true,
		requests:  byAddress(3000, 5*time.Millisecond),
		players:   byAddress(300, 10*time.Second),
		tables:    byAddress(300, 2*time.Second),
		changes:   byAddress(200, 2*time.Second),
		guesses:   byAddress(60, 10*time.Second),
		passwords: newPasswordLimits(),
		reviews:   byAddress(30, 3*time.Second),
		sockets:   limit.NewCount[netip.Addr](socketsAnAddress),
		chat:      byPlayer(8, 2*time.Second),
		reactions: byPlayer(4, 4*time.Second),
		hints:     byPlayer(15, 3*time.Second),
		ruleBooks: byPlayer(30, 3*time.Second),
		devices:   byPlayer(20, 10*time.Second),
		blocks:    byPlayer(30, 3*time.Second),
		newClubs:  byAddress(60, time.Minute),
		clubs:     byPlayer(150, time.Second),

		duplicates: byAddress(60, 20*time.Second),
		entrants:   byAddress(1000, 10*time.Second),
		events:     byPlayer(100, time.Second),

		ignoredPeers: new(ignoredPeers),
	}
}

// An allowance is what one socket may send besides accepted moves. Past it,
// commands are refused; a socket that goes on regardless is closed.
type allowance struct{ messages, excess *rate.Limiter }

func (l *limits) newAllowance() allowance {
	if !l.on {
		return allowance{rate.NewLimiter(rate.Inf, 0), nil}
	}
	return allowance{rate.NewLimiter(20, 100), rate.NewLimiter(5, 100)}
}

func tooMany(what string) *protocol.Refusal {
	return protocol.Refuse(protocol.RateLimited, "", "too many %s: wait a little", what)
}

var (
	errServerFull     = protocol.Refuse(protocol.Unavailable, protocol.ServerFull, "this server is full: matches in play go on, and new ones must wait")
	errAddressSockets = protocol.Refuse(protocol.RateLimited, protocol.TooManySockets, "your address has %d sockets open already", socketsAnAddress)
	errPlayerSockets  = protocol.Refuse(protocol.RateLimited, protocol.TooManySockets, "you have %d sockets open already: close some tabs", socketsAPlayer)
)

func (s *Server) full() bool { return s.sockets.count() >= s.settings.MaxSockets }
