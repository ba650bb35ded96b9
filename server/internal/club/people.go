package club

import (
	"slices"
	"time"

	"github.com/spades/spades/server/protocol"
)

type role string

const (
	asOwner     role = "owner"
	asMember    role = "member"
	asApplicant role = "applicant"
)

// A Person is a member, an applicant, or someone who was removed.
type Person struct {
	ID   string `json:"id"`
	Role role   `json:"role,omitempty"`
	// Since is when they joined, or asked to.
	Since int64 `json:"since,omitempty"`
	// Removed keeps them out of the standings, and out of the club until an owner lets them in.
	Removed bool `json:"removed,omitempty"`
	Heir    Heir `json:"heir,omitzero"`
}

func (p Person) belongs() bool { return p.Role == asOwner || p.Role == asMember }

// ErrNoClub is the answer to a code that names none.
var ErrNoClub = protocol.Refuse(protocol.NotFound, "", "there is no club with that code")

var (
	errLinkNeeded   = protocol.Refuse(protocol.NotFound, protocol.ClubLinkNeeded, "that code lets in only the club's members: ask one of them for its link")
	errClosed       = protocol.Refuse(protocol.NotFound, protocol.ClubClosed, "this club is closed")
	errMembersOnly  = protocol.Refuse(protocol.Forbidden, protocol.MembersOnly, "only the club's members may do that")
	errOwnersOnly   = protocol.Refuse(protocol.Forbidden, protocol.OwnersOnly, "only the club's owners may do that")
	errLastOwner    = protocol.Refuse(protocol.Forbidden, protocol.LastOwner, "a club needs an owner: make someone else one first")
	errFull         = protocol.Refuse(protocol.Forbidden, protocol.ClubFull, "a club may have %d members, and %d who wait to join", MostMembers, mostApplicants)
	errNoSuchPerson = protocol.Refuse(protocol.NotFound, "", "that player is not in the club")
	errOwnersAround = protocol.Refuse(protocol.Forbidden, protocol.OwnersAround,
		"a member of %[1]d days may become an owner once no owner has been seen for %[1]d days", ownersAwayAfter/day)
)

func (c Club) person(id string) Person {
	for _, p := range c.People {
		if p.ID == id {
			return p
		}
	}
	return Person{ID: id}
}

func (c Club) withRole(roles ...role) []string {
	ids := []string{}
	for _, p := range c.People {
		if slices.Contains(roles, p.Role) {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

// Members returns the ids of the members, owners included.
func (c Club) Members() []string { return c.withRole(asOwner, asMember) }

func (c Club) isOwner(id string) bool { return c.person(id).Role == asOwner }

// RoleOf returns what a player, who may be "" for nobody, is to the club when they come by that code.
func (c Club) RoleOf(id, code string) (protocol.ClubRole, error) {
	p := c.person(id)
	switch {
	case p.Role == asOwner:
		return protocol.ClubOwner, nil
	case c.Details.Closed != 0:
		return "", errClosed
	case p.Role == asMember:
		return protocol.ClubMember, nil
	case code != c.Link:
		return "", errLinkNeeded
	case !c.Details.Approval && !p.Removed:
		return protocol.ClubVisitor, nil
	case p.Role == asApplicant:
		return protocol.ClubApplicant, nil
	default:
		return protocol.ClubOutsider, nil
	}
}

// CheckSees returns nil if someone in that role may see the club's people, tables and results.
func CheckSees(role protocol.ClubRole) error {
	if role == protocol.ClubOutsider || role == protocol.ClubApplicant {
		return errMembersOnly
	}
	return nil
}

// CheckMember returns nil if the club is open, and the player is a member.
func (c Club) CheckMember(id string) error {
	switch {
	case c.Details.Closed != 0:
		return errClosed
	case !c.person(id).belongs():
		return errMembersOnly
	default:
		return nil
	}
}

// CheckOwner returns nil if the club is open, and the player is an owner.
func (c Club) CheckOwner(id string) error {
	if !c.isOwner(id) {
		return errOwnersOnly
	}
	return c.CheckMember(id)
}

// CheckRematch returns nil if a player may have the people of one of the club's tables play again in it. A guest may,
// as long as a member is among them.
func (c Club) CheckRematch(by string, people []string) error {
	isMember := func(id string) bool { return c.person(id).belongs() }
	if c.Details.Closed != 0 {
		return errClosed
	}
	if c.person(by).Removed || !isMember(by) && !slices.ContainsFunc(people, isMember) {
		return errMembersOnly
	}
	return nil
}

// Join makes a member, or an applicant, of someone who comes by that code.
func (c Club) Join(id, code string, now time.Time) (*Fact, error) {
	role, err := c.RoleOf(id, code)
	switch {
	case role == protocol.ClubVisitor:
		return c.promote(id, id, asMember, now)
	case role != protocol.ClubOutsider:
		return nil, err
	case len(c.withRole(asApplicant)) >= mostApplicants:
		return nil, errFull
	}
	applicant := c.person(id)
	applicant.Role, applicant.Since = asApplicant, now.UnixMilli()
	return &Fact{Person: &applicant}, nil
}

func (c Club) promote(by, id string, to role, now time.Time) (*Fact, error) {
	p := c.person(id)
	switch {
	case p.Role == to:
		return nil, nil
	case p.belongs():
		p.Role = to
	case len(c.Members()) >= MostMembers:
		return nil, errFull
	default:
		p = Person{ID: id, Role: to, Since: now.UnixMilli()}
	}
	return &Fact{By: by, Person: &p}, nil
}

// OwnersAway reports whether no owner has been seen for so long that a member may become one.
func (c Club) OwnersAway(now time.Time) bool {
	return now.Sub(time.UnixMilli(c.OwnerSeen)) >= ownersAwayAfter
}

// SetRole lets an applicant in, or makes or unmakes an owner. While the owners are away, a member may make themselves one.
func (c Club) SetRole(by, id string, wanted protocol.ClubRole, now time.Time) (*Fact, error) {
	to, known := map[protocol.ClubRole]role{protocol.ClubOwner: asOwner, protocol.ClubMember: asMember}[wanted]
	if !known {
		return nil, protocol.Refuse(protocol.BadMessage, "", "role is %.24q: it must be member or owner", wanted)
	}
	if err := c.CheckMember(by); err != nil {
		return nil, err
	}
	p := c.person(id)
	takesOver := by == id && to == asOwner && p.Role == asMember
	isNew := now.Sub(time.UnixMilli(p.Since)) < ownersAwayAfter
	switch {
	case takesOver && (isNew || !c.OwnersAway(now)):
		return nil, errOwnersAround
	case !takesOver && !c.isOwner(by):
		return nil, errOwnersOnly
	case p.Role == "":
		return nil, errNoSuchPerson
	case to == asMember && slices.Equal(c.withRole(asOwner), []string{id}):
		return nil, errLastOwner
	}
	return c.promote(by, id, to, now)
}

// Appoint makes any player an owner, for the server's host.
func (c Club) Appoint(id string, now time.Time) (*Fact, error) {
	return c.promote(id, id, asOwner, now)
}

// Remove has an owner remove a member or turn an applicant down, or has a player leave.
func (c Club) Remove(by, id string) (*Fact, error) {
	p := c.person(id)
	if by != id {
		if err := c.CheckOwner(by); err != nil {
			return nil, err
		}
		p.Removed = true
	}
	if p.Role == "" {
		return nil, nil
	}
	return &Fact{By: by, Person: &Person{ID: id, Removed: p.Removed, Heir: p.Heir}}, nil
}

// Visit notes, once a day, that the club is in use and that an owner is around.
func (c Club) Visit(id string, now time.Time) *Fact {
	last := c.Used
	if c.isOwner(id) {
		last = c.OwnerSeen
	}
	if now.Sub(time.UnixMilli(last)) < day {
		return nil
	}
	return &Fact{By: id}
}

// setPerson keeps a member's place in the order. If no owner is left, the member of longest standing becomes one.
func (c *Club) setPerson(p Person) {
	people := slices.Clone(c.People)
	place := slices.IndexFunc(people, func(other Person) bool { return other.ID == p.ID })
	if place >= 0 && people[place].belongs() && p.belongs() {
		people[place] = p
	} else {
		people = slices.DeleteFunc(people, func(other Person) bool { return other.ID == p.ID })
		if p.Role != "" || p.Removed {
			people = append(people, p)
		}
	}
	c.People = people
	if outside := c.withRole(""); len(outside) > mostRemoved {
		c.People = slices.DeleteFunc(people, func(other Person) bool { return other.ID == outside[0] })
	}
	eldest := slices.IndexFunc(c.People, Person.belongs)
	if eldest >= 0 && len(c.withRole(asOwner)) == 0 {
		c.People[eldest].Role = asOwner
	}
}

// Ban removes a player whom the server's host has banned, and what they said. Their results wait for their return.
func (c Club) Ban(id string) *Fact { return c.ifMentioned(id, Fact{Banned: id}) }

// Erase removes all that the club keeps of a player.
func (c Club) Erase(id string) *Fact { return c.ifMentioned(id, Fact{Erased: id}) }

func (c Club) ifMentioned(id string, fact Fact) *Fact {
	if !slices.Contains(c.Mentioned(), id) {
		return nil
	}
	return &fact
}

func (c *Club) erase(id string) {
	c.setPerson(Person{ID: id})
	c.silence(id)
	c.replaceInResults(id, "")
}
