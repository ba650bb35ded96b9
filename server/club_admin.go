package server

import (
	"context"

	"github.com/spades/spades/server/internal/club"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/protocol"
)

// Clubs returns a page of the clubs, newest first. after is "" for the first, and next is "" with the last.
func (a Admin) Clubs(ctx context.Context, after string) (clubs []protocol.ClubListing, next string, err error) {
	response, err := a.run(ctx, adminRequest{Command: "clubs", Argument: after})
	if response.Next != nil {
		next = *response.Next
	}
	return response.Clubs, next, err
}

// CloseClub deletes a club at once, by its id or its link, even if it is damaged. Its tables play on.
func (a Admin) CloseClub(ctx context.Context, code string) error {
	_, err := a.run(ctx, adminRequest{Command: "close-club", Target: code})
	return err
}

// AddClubOwner makes a player an owner of a club, whether or not they were a member.
func (a Admin) AddClubOwner(ctx context.Context, code, id string) (protocol.Player, error) {
	response, err := a.run(ctx, adminRequest{Command: "club-owner", Target: code, Argument: id})
	return response.Player, err
}

func (b *backend) listClubs(ctx context.Context, after string) (adminResponse, error) {
	listings, next, err := b.clubs.List(ctx, store.Page{List: club.AllList, After: after, Limit: 200, NewestFirst: true})
	return adminResponse{Clubs: listings, TableList: protocol.TableList{Next: &next}}, err
}
