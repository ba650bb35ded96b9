package redis

import (
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"slices"
	"strconv"

	"github.com/spades/spades/server/internal/store"
)

// unreadable stands in a script's answer for a value that is missing or damaged.
const unreadable = "\x00unreadable"

// headLength is that of a head in hex, which is how every stored entry begins.
const headLength = 24

func putHead(b []byte, h store.Head) []byte {
	var raw [headLength / 2]byte
	binary.BigEndian.PutUint32(raw[:], uint32(h.Seq))
	binary.BigEndian.PutUint64(raw[4:], h.ID)
	return hex.AppendEncode(b, raw[:])
}

func cutHead(text string) (h store.Head, rest string, err error) {
	var raw [headLength / 2]byte
	decoded, _ := hex.Decode(raw[:], []byte(text[:min(len(text), headLength)]))
	if decoded < len(raw) {
		return h, "", errForeign
	}
	return store.Head{Seq: int(binary.BigEndian.Uint32(raw[:])), ID: binary.BigEndian.Uint64(raw[4:])}, text[headLength:], nil
}

func putEntry(b []byte, seq int, e store.Entry) []byte {
	return append(putHead(b, store.Head{Seq: seq, ID: e.ID}), e.Data...)
}

// decodeEntries also returns the head of the last.
func decodeEntries(texts []string) (entries []store.Entry, last store.Head, err error) {
	for _, text := range texts {
		head, data, err := cutHead(text)
		if err != nil || len(entries) > 0 && head.Seq != last.Seq+1 {
			return nil, store.Head{}, errForeign
		}
		entries = append(entries, store.Entry{ID: head.ID, Data: []byte(data)})
		last = head
	}
	return entries, last, nil
}

// storedIndex is an index without its summary, which scripts need not parse.
type storedIndex struct {
	Place  string   `json:"place"`
	Lists  []string `json:"lists"`
	Claims []string `json:"claims"`
}

func encodeIndex(table string, x *store.Index) []byte {
	return toJSON(storedIndex{store.Place(x.Created, table), notNull(x.Lists), notNull(x.Claims)})
}

// notNull keeps null, which Lua cannot loop over, out of JSON.
func notNull(texts []string) []string {
	if texts == nil {
		return []string{}
	}
	return texts
}

// toJSON is for values of strings and integers, which always have an encoding.
func toJSON(value any) []byte {
	text, _ := json.Marshal(value)
	return text
}

// playerFields is how many texts of a script's answer are one player.
const playerFields = 5

func encodePlayer(p store.Player) []any {
	place := ""
	if p.Rank > 0 {
		place = store.Place(int64(p.Rank), p.ID)
	}
	return []any{p.ID, p.Version, p.Profile, toJSON(notNull(p.Keys)), place}
}

func decodePlayer(fields []string) (store.Player, error) {
	id, version, profile, keys, place := fields[0], fields[1], fields[2], fields[3], fields[4]
	number, err := strconv.Atoi(version)
	player := store.Player{ID: id, Version: number, Profile: []byte(profile), Rank: int(store.NumberAt(place))}
	if err != nil || slices.Contains(fields, unreadable) || json.Unmarshal([]byte(keys), &player.Keys) != nil {
		return store.Player{}, store.Damaged("player "+id, errForeign)
	}
	return player, nil
}

// decodePlayers returns those that are sound, and an error that names one that is not.
func decodePlayers(texts []string) (sound []store.Player, damage error) {
	for fields := range slices.Chunk(texts, playerFields) {
		player, err := decodePlayer(fields)
		if err != nil {
			damage = err
			continue
		}
		sound = append(sound, player)
	}
	return sound, damage
}

// decodeCredits leaves out those that are damaged.
func decodeCredits(texts []string) (credits []store.Credit) {
	for row := range slices.Chunk(texts, 2) {
		place, data := row[0], row[1]
		if data != unreadable {
			credits = append(credits, store.Credit{Table: store.NameAt(place), At: store.NumberAt(place), Data: []byte(data)})
		}
	}
	return credits
}

// cutPage takes an answer of rows of width texts, each beginning with its place, and cuts off the row that shows that more follow.
func cutPage(texts []string, width, limit int) (rows []string, next string) {
	if len(texts) <= width*limit {
		return texts, ""
	}
	return texts[:width*limit], texts[width*(limit-1)]
}

// parseScore reads a deadline from a sorted set, where it is a float.
func parseScore(text string) int64 {
	score, _ := strconv.ParseFloat(text, 64)
	return int64(score)
}

// The first byte of a notice. The sender's origin follows it. Scripts write these too.
const (
	appendedMark = 'A' // then the head before, and the stored entry
	replacedMark = 'M'
	deletedMark  = 'D'
	presenceMark = 'P'
	toldMark     = 'T' // then the data
)

func appendedNotice(origin string, a *store.Append) []byte {
	if a.Replace {
		return append([]byte{replacedMark}, origin...)
	}
	return putEntry(putHead(append([]byte{appendedMark}, origin...), a.After), a.Head().Seq, a.Entry)
}

// decodeNotice returns false for a notice that only other Stores are to hear.
func decodeNotice(text, origin string) (store.Notice, bool) {
	if len(text) <= originLength {
		return store.Notice{Kind: store.Missed}, true
	}
	mark, sender, body := text[0], text[1:1+originLength], text[1+originLength:]
	other := sender != origin
	switch mark {
	case toldMark:
		return store.Notice{Kind: store.Told, Data: []byte(body)}, true
	case presenceMark:
		return store.Notice{Kind: store.PresenceChanged}, other
	case replacedMark:
		return store.Notice{Kind: store.Missed}, other
	case appendedMark:
		after, body, _ := cutHead(body)
		head, data, err := cutHead(body)
		if err == nil {
			return store.Notice{Kind: store.Appended, After: after, Entry: store.Entry{ID: head.ID, Data: []byte(data)}}, other
		}
	}
	return store.Notice{Kind: store.Missed}, true
}
