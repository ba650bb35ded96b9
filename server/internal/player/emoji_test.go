package player

import (
	"errors"
	"strings"
	"testing"

	"github.com/spades/spades/server/protocol"
)

const scotland = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"

func TestEmojiStayWholeAndCountAsOneCharacter(t *testing.T) {
	for _, emoji := range []string{scotland, "🇬🇧", "👍🏽", "❤\ufe0f", "👨\u200d👩\u200d👧\u200d👦", "🏳\ufe0f\u200d🌈"} {
		name := emoji + strings.Repeat("a", longestName-1)
		if got, err := cleanName(name); got != name || err != nil {
			t.Errorf("%+q becomes %+q (%v)", name, got, err)
		}
		if _, err := cleanName(name + "a"); err == nil {
			t.Errorf("%+q and one letter more is accepted", name)
		}
	}
}

func TestTagsThatMakeNoFlagAreDropped(t *testing.T) {
	for typed, want := range map[string]string{
		"Ann\U000e0067\U000e007f":                  "Ann",
		"🏴\U000e0068\U000e0069\U000e007f":          "🏴",
		scotland + "\U000e0068\U000e007f" + " Tom": scotland + " Tom",
	} {
		if got := Clean(typed); got != want {
			t.Errorf("%+q becomes %+q, want %+q", typed, got, want)
		}
	}
}

func TestANameMustShowAndPassForNoBotInAnyLanguage(t *testing.T) {
	for reason, names := range map[protocol.Reason][]string{
		protocol.NameEmpty:   {"\U0001d159", "\ufffc", "\U00013441", "\u303f", "\U0001d159 \U0001d159\u0301"},
		protocol.NameTooLong: {strings.Repeat("👨\u200d", mostNameRunes)},
		protocol.NameLikeBot: {"Осина", "Ocина", "берёза", "Береза", "КЛЁН", "Kлен", "Keдp"},
	} {
		for _, name := range names {
			_, err := cleanName(name)
			if refusal, ok := errors.AsType[*protocol.Refusal](err); !ok || refusal.Reason != reason {
				t.Errorf("%+q gets %v, want %s", name, err, reason)
			}
		}
	}
}
