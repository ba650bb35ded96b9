package frame

import (
	"reflect"
	"slices"
	"strconv"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// A part is one of the three structs that a view is made of.
type part interface {
	protocol.Table | protocol.Play | protocol.Own
}

// keyPrefixes has `,"key":` for each field of each part.
var keyPrefixes = func() map[reflect.Type][]string {
	prefixes := map[reflect.Type][]string{}
	for part := range reflect.TypeFor[protocol.View]().Fields() {
		for field := range part.Type.Fields() {
			prefixes[part.Type] = append(prefixes[part.Type], `,"`+field.Tag.Get("json")+`":`)
		}
	}
	return prefixes
}()

// appendKeys appends `,"key":value` for each field in which now differs from
// before, or for all if before is nil.
func appendKeys[P part](keys []byte, before, now *P) []byte {
	was, is := reflect.ValueOf(before).Elem(), reflect.ValueOf(now).Elem()
	for i, prefix := range keyPrefixes[is.Type()] {
		value := is.Field(i).Addr().Interface()
		keys = appendKey(keys, prefix, before != nil && reflect.DeepEqual(was.Field(i).Addr().Interface(), value), value)
	}
	return keys
}

// appendPlayKeys and appendOwnKeys are appendKeys without its reflection, which was a third of a move's own work.
func appendPlayKeys(keys []byte, was, is *protocol.Play) []byte {
	keys = appendKey(keys, `,"phase":`, was.Phase == is.Phase, &is.Phase)
	if !same(was.Turn, is.Turn, sameTurn) {
		keys = appendTurn(append(keys, `,"turn":`...), is.Turn)
	}
	keys = appendKey(keys, `,"bids":`, slices.EqualFunc(was.Bids[:], is.Bids[:], sameValue), &is.Bids)
	keys = appendKey(keys, `,"said":`, slices.EqualFunc(was.Said[:], is.Said[:], sameValue), &is.Said)
	keys = appendKey(keys, `,"blind":`, slices.Equal(was.Blind, is.Blind), &is.Blind)
	if was.Tricks != is.Tricks {
		keys = appendCounts(append(keys, `,"tricks":`...), is.Tricks)
	}
	keys = appendKey(keys, `,"nils":`, slices.Equal(was.Nils, is.Nils), &is.Nils)
	if !slices.Equal(was.Progress, is.Progress) {
		keys = appendProgress(append(keys, `,"progress":`...), is.Progress)
	}
	if !slices.Equal(was.Trick, is.Trick) {
		keys = appendPlays(append(keys, `,"trick":`...), is.Trick)
	}
	if !same(was.LastTrick, is.LastTrick, sameTrick) {
		keys = appendWholeTrick(append(keys, `,"lastTrick":`...), is.LastTrick)
	}
	keys = appendFlag(keys, `,"spadesBroken":`, was.SpadesBroken, is.SpadesBroken)
	keys = appendKey(keys, `,"proposal":`, same(was.Proposal, is.Proposal, deepEqual), &is.Proposal)
	return appendKey(keys, `,"claim":`, same(was.Claim, is.Claim, deepEqual), &is.Claim)
}

func appendOwnKeys(keys []byte, was, is *protocol.Own) []byte {
	if was.You == nil {
		return appendKeys(keys, nil, is)
	}
	if !slices.Equal(was.Hand, is.Hand) {
		keys = appendHand(append(keys, `,"hand":`...), is.Hand)
	}
	if !same(was.Legal, is.Legal, sameLegal) {
		keys = appendLegal(append(keys, `,"legal":`...), is.Legal)
	}
	keys = appendKey(keys, `,"blocked":`, sameValue(was.Blocked, is.Blocked), &is.Blocked)
	keys = appendKey(keys, `,"terms":`, same(was.Terms, is.Terms, deepEqual), &is.Terms)
	keys = appendFlag(keys, `,"mayLook":`, was.MayLook, is.MayLook)
	keys = appendFlag(keys, `,"mayUndo":`, was.MayUndo, is.MayUndo)
	keys = appendFlag(keys, `,"mayClaim":`, was.MayClaim, is.MayClaim)
	return appendKey(keys, `,"received":`, was.Received == is.Received, &is.Received)
}

func appendKey(keys []byte, prefix string, unchanged bool, value any) []byte {
	if unchanged {
		return keys
	}
	return appendJSON(append(keys, prefix...), value)
}

func appendFlag(keys []byte, prefix string, was, is bool) []byte {
	if was == is {
		return keys
	}
	return strconv.AppendBool(append(keys, prefix...), is)
}

func same[T any](a, b *T, equal func(a, b *T) bool) bool {
	return a == b || a != nil && b != nil && equal(a, b)
}

func deepEqual[T any](a, b *T) bool { return reflect.DeepEqual(a, b) }

func sameValue[T comparable](a, b *T) bool { return a == b || a != nil && b != nil && *a == *b }

func sameTurn(a, b *protocol.Turn) bool {
	return a.ID == b.ID && a.Seat == b.Seat && sameValue(a.MsLeft, b.MsLeft) && sameValue(a.CoverIn, b.CoverIn)
}

func sameTrick(a, b *protocol.WholeTrick) bool { return slices.Equal(a.Cards, b.Cards) }

func sameLegal(a, b *engine.Legal) bool {
	return a.Cards == b.Cards && a.Pass == b.Pass && a.BlindNil == b.BlindNil &&
		a.Say == b.Say && a.BlindContract == b.BlindContract && slices.Equal(a.Bids, b.Bids)
}
