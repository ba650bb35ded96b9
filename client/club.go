package client

import (
	"context"
	"net/http"
	"net/url"

	"github.com/spades/spades/server/protocol"
)

// A Club calls the routes of one club, as its client's player.
type Club struct {
	// Code is the club's link. For a member, its id or an earlier link will do.
	Code   string
	client *Client
}

// FoundClub makes a club that the player owns.
func (c *Client) FoundClub(ctx context.Context, club protocol.NewClub) (Club, error) {
	var founded protocol.ClubCode
	err := c.Call(ctx, http.MethodPost, "clubs", club, &founded)
	return c.Club(founded.Code), err
}

// Clubs returns the clubs that the player is a member of.
func (c *Client) Clubs(ctx context.Context) (list protocol.ClubList, err error) {
	err = c.Call(ctx, http.MethodGet, "me/clubs", nil, &list)
	return list, err
}

// Club returns the routes of the club with that code. It makes no request.
func (c *Client) Club(code string) Club { return Club{Code: code, client: c} }

func (c Club) call(ctx context.Context, method, route string, body, answer any) error {
	return c.client.Call(ctx, method, "clubs/"+url.PathEscape(c.Code)+route, body, answer)
}

// Get returns the club as the player may see it.
func (c Club) Get(ctx context.Context) (club protocol.Club, err error) {
	err = c.call(ctx, http.MethodGet, "", nil, &club)
	return club, err
}

// Join makes the player a member, or an applicant if an owner must let them in, and says which.
func (c Club) Join(ctx context.Context) (protocol.ClubRole, error) {
	var membership protocol.Membership
	err := c.call(ctx, http.MethodPost, "/members", nil, &membership)
	return membership.Role, err
}

// OpenTable makes a table under the club's settings, but for those that override names, and returns its code.
func (c Club) OpenTable(ctx context.Context, override protocol.Setup) (string, error) {
	var table protocol.TableCode
	err := c.call(ctx, http.MethodPost, "/tables", override, &table)
	return table.Code, err
}

// StartDuplicate makes a duplicate of that many deals under the club's rules, and returns its code.
func (c Club) StartDuplicate(ctx context.Context, deals int) (string, error) {
	var duplicate protocol.TableCode
	err := c.call(ctx, http.MethodPost, "/duplicates", protocol.ClubDuplicate{Deals: &deals}, &duplicate)
	return duplicate.Code, err
}

// Say adds a line to the club's chat.
func (c Club) Say(ctx context.Context, line protocol.ClubChat) error {
	return c.call(ctx, http.MethodPost, "/chat", line, nil)
}

// Here returns the ids of the members who are here. Unlike Visit, it serves a visitor too.
func (c Club) Here(ctx context.Context) ([]string, error) {
	var presence protocol.ClubPresence
	err := c.call(ctx, http.MethodGet, "/presence", nil, &presence)
	return presence.Here, err
}

// Visit says that the player is here, and returns the ids of all who are.
func (c Club) Visit(ctx context.Context) ([]string, error) {
	var presence protocol.ClubPresence
	err := c.call(ctx, http.MethodPost, "/presence", nil, &presence)
	return presence.Here, err
}

// A ClubQuery chooses a page of a club's results. The zero ClubQuery is the first page by player, for all time.
type ClubQuery struct {
	Season bool
	// Partnerships is for standings.
	Partnerships bool
	// After is the Next of the page before.
	After string
}

func (q ClubQuery) encode() string {
	values := url.Values{"after": {q.After}}
	if q.Season {
		values.Set("span", "season")
	}
	if q.Partnerships {
		values.Set("by", "partnership")
	}
	return "?" + values.Encode()
}

// Standings returns a page of the standings.
func (c Club) Standings(ctx context.Context, query ClubQuery) (page protocol.ClubStandings, err error) {
	err = c.call(ctx, http.MethodGet, "/standings"+query.encode(), nil, &page)
	return page, err
}

// HeadToHead returns a page of how a player has done against each of the others, and beside them.
func (c Club) HeadToHead(ctx context.Context, player string, query ClubQuery) (page protocol.HeadToHead, err error) {
	err = c.call(ctx, http.MethodGet, "/head-to-head/"+url.PathEscape(player)+query.encode(), nil, &page)
	return page, err
}

// Matches returns a page of the past matches. after is "" for the first, and then the Next of the one before.
func (c Club) Matches(ctx context.Context, after string) (page protocol.ClubMatches, err error) {
	err = c.call(ctx, http.MethodGet, "/matches"+ClubQuery{After: after}.encode(), nil, &page)
	return page, err
}

// Occasions returns a page of the club's duplicates, events and past seasons.
func (c Club) Occasions(ctx context.Context, after string) (page protocol.Occasions, err error) {
	err = c.call(ctx, http.MethodGet, "/occasions"+ClubQuery{After: after}.encode(), nil, &page)
	return page, err
}

// Change sets what an owner names.
func (c Club) Change(ctx context.Context, change protocol.ClubChange) error {
	return c.call(ctx, http.MethodPatch, "", change, nil)
}

// Close closes the club. For a while, an owner can open it again with [Club.Change].
func (c Club) Close(ctx context.Context) error { return c.call(ctx, http.MethodDelete, "", nil, nil) }

// NewLink gives the club another code, and returns it. The old one goes on working for members.
func (c Club) NewLink(ctx context.Context) (string, error) {
	var link protocol.ClubCode
	err := c.call(ctx, http.MethodPost, "/link", nil, &link)
	return link.Code, err
}

// BeginSeason ends the season in play. number must be the next one's.
func (c Club) BeginSeason(ctx context.Context, number int) error {
	return c.call(ctx, http.MethodPost, "/seasons", protocol.ClubSeason{Number: number}, nil)
}

// SetRole lets an applicant in, or makes or unmakes an owner.
func (c Club) SetRole(ctx context.Context, player string, role protocol.ClubRole) error {
	return c.call(ctx, http.MethodPut, "/members/"+url.PathEscape(player), protocol.Membership{Role: role}, nil)
}

// Remove removes a member, or turns an applicant down. With the player's own id, they leave.
func (c Club) Remove(ctx context.Context, player string) error {
	return c.call(ctx, http.MethodDelete, "/members/"+url.PathEscape(player), nil, nil)
}

// GivePlace gives a member the results and the role of the player that they used to be.
func (c Club) GivePlace(ctx context.Context, member, former string) error {
	return c.call(ctx, http.MethodPost, "/members/"+url.PathEscape(member)+"/place", protocol.FormerPlayer{Player: former}, nil)
}
