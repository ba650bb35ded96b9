package player

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

const (
	// longestName counts an emoji as one character, however many runes make it. mostNameRunes bounds those.
	longestName   = 24
	mostNameRunes = 100
	// mostMarks is how many accents may stand on one letter, so that none spills over other lines.
	mostMarks = 4

	nonJoiner, joiner = '\u200c', '\u200d'
	emojiStyle        = '\ufe0f'
	// blanks are the letters and symbols that are drawn as nothing: a braille cell, a half space,
	// a missing object, two hieroglyphs and a musical note's head.
	blanks = "\u2800\u303f\ufffc\U00013441\U00013442\U0001d159"
)

// taggedFlags are England's, Scotland's and Wales's: a black flag, then the region spelt in invisible tags.
var taggedFlags = []string{
	"🏴\U000e0067\U000e0062\U000e0065\U000e006e\U000e0067\U000e007f",
	"🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
	"🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
}

// Clean returns a player's text as one normalised line, without control,
// direction and invisible characters. Joiners stay between the signs that
// Persian, the Indic scripts and emoji need them for, and tags stay in flags.
func Clean(typed string) string {
	text := norm.NFC.String(strings.ToValidUTF8(typed, ""))
	var kept []rune
	marks, flagEnd := 0, 0
	for i, r := range text {
		if r == '🏴' {
			flagEnd = i + len(taggedFlagAt(text[i:]))
		}
		switch {
		case i < flagEnd:
			marks = 0
		case unicode.IsSpace(r):
			r, marks = ' ', 0
		case isJoiner(r):
			if len(kept) == 0 || kept[len(kept)-1] < '\u0600' || isJoiner(kept[len(kept)-1]) {
				continue
			}
		case isInvisible(r):
			continue
		case unicode.IsMark(r):
			marks++
			if marks > mostMarks {
				continue
			}
		default:
			marks = 0
		}
		kept = append(kept, r)
	}
	return norm.NFC.String(strings.Join(strings.Fields(string(kept)), " "))
}

// taggedFlagAt returns the flag that text begins with, or "".
func taggedFlagAt(text string) string {
	for _, flag := range taggedFlags {
		if strings.HasPrefix(text, flag) {
			return flag
		}
	}
	return ""
}

func isJoiner(r rune) bool { return r == joiner || r == nonJoiner }

func isInvisible(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co, unicode.Other_Default_Ignorable_Code_Point) || strings.ContainsRune(blanks, r)
}

// lengthOf counts the characters of clean text, an emoji as one.
func lengthOf(text string) int {
	length, flagLetters := 0, 0
	var before rune
	for _, r := range text {
		skinTone := r >= '🏻' && r <= '🏿'
		joined := before == joiner && unicode.Is(unicode.So, r)
		switch {
		case unicode.Is(unicode.Regional_Indicator, r):
			flagLetters++
		case !skinTone && !joined && r != emojiStyle && !unicode.Is(unicode.Cf, r):
			length++
		}
		before = r
	}
	return length + (flagLetters+1)/2
}

// CleanLabel returns the name that a player gave to something, within the bounds of their own.
func CleanLabel(typed string) (string, error) {
	name := Clean(typed)
	switch {
	case !strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.S, unicode.P) }):
		return "", protocol.Refuse(protocol.BadMessage, protocol.NameEmpty, "the name is empty")
	case lengthOf(name) > longestName || utf8.RuneCountInString(name) > mostNameRunes:
		return "", protocol.Refuse(protocol.BadMessage, protocol.NameTooLong, "the name is longer than %d characters", longestName)
	}
	return name, nil
}

func cleanName(typed string) (string, error) {
	name, err := CleanLabel(typed)
	if err == nil && passesForBot(name) {
		return "", protocol.Refuse(protocol.BadMessage, protocol.NameLikeBot, "the name could be taken for a bot's")
	}
	return name, err
}

// lookalikes turns the Cyrillic, Greek and digits that pass for Latin letters into those.
var lookalikes = strings.NewReplacer(
	"а", "a", "б", "b", "в", "b", "с", "c", "е", "e", "н", "h", "һ", "h", "і", "i", "к", "k", "м", "m", "о", "o", "р", "p", "ѕ", "s", "т", "t",
	"α", "a", "β", "b", "ε", "e", "η", "h", "ι", "i", "κ", "k", "μ", "m", "ο", "o", "ρ", "p", "τ", "t", "0", "o",
)

// botNames has the bots' names in each language of the page.
var botNames = append([]string{"Осина", "Берёза", "Клён", "Кедр"}, table.BotNames[:]...)

// passesForBot reports whether a name is a bot's, or has the word or the sign that marks one.
func passesForBot(name string) bool {
	words := plainWords(name)
	looksTheSame := func(bot string) bool { return strings.Join(plainWords(bot), "") == strings.Join(words, "") }
	return strings.Contains(name, "🤖") || slices.Contains(words, "bot") || slices.ContainsFunc(botNames, looksTheSame)
}

// plainWords returns a name's words as they look at a glance: without case, accents or a choice of alphabet.
func plainWords(name string) []string {
	plain := strings.Map(func(r rune) rune {
		if unicode.IsMark(r) {
			return -1
		}
		return r
	}, lookalikes.Replace(strings.ToLower(norm.NFKD.String(name))))
	return strings.FieldsFunc(plain, func(r rune) bool { return !unicode.IsLetter(r) })
}
