package arena

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
)

// longestLine bounds a line of the bot protocol, either way. A position takes under 1,500 bytes.
const longestLine = 64 << 10

// An answer is a bot's line. Exactly one of its moves is set, or else Error.
type answer struct {
	Bid           *int          `json:"bid,omitempty"`
	Card          *engine.Card  `json:"card,omitempty"`
	BlindNil      *bool         `json:"blindNil,omitempty"`
	Say           *engine.Say   `json:"say,omitempty"`
	BlindContract *bool         `json:"blindContract,omitempty"`
	Pass          *engine.Cards `json:"pass,omitempty"`
	Error         string        `json:"error,omitempty"`
}

func answerWith(move engine.Move, legal engine.Legal) answer {
	if legal.BlindContract {
		return answer{BlindContract: new(move.Kind == engine.MoveGoBlind)}
	}
	switch move.Kind {
	case engine.MoveSay:
		return answer{Say: &move.Say}
	case engine.MoveBid:
		return answer{Bid: &move.Tricks}
	case engine.MovePlay:
		return answer{Card: &move.Card}
	case engine.MovePass:
		return answer{Pass: &move.Cards}
	default:
		return answer{BlindNil: new(move.Kind == engine.MoveBlindNil)}
	}
}

func readAnswer(line []byte) (engine.Move, error) {
	var a answer
	if err := json.Unmarshal(line, &a); err != nil {
		return engine.Move{}, fmt.Errorf("its answer %#.200q cannot be read: %w", line, err)
	}
	var moves []engine.Move
	if a.Bid != nil {
		moves = append(moves, engine.BidMove(*a.Bid))
	}
	if a.Card != nil {
		moves = append(moves, engine.PlayMove(*a.Card))
	}
	if a.Pass != nil {
		moves = append(moves, engine.PassMove(*a.Pass))
	}
	if a.Say != nil {
		moves = append(moves, engine.SayMove(a.Say.Sure, a.Say.Possible))
	}
	if a.BlindNil != nil {
		moves = append(moves, blindOrLook(*a.BlindNil, engine.MoveBlindNil))
	}
	if a.BlindContract != nil {
		moves = append(moves, blindOrLook(*a.BlindContract, engine.MoveGoBlind))
	}
	if len(moves) != 1 {
		return engine.Move{}, fmt.Errorf("its answer %#.200q must have exactly one of bid, card, blindNil, pass, say and blindContract", line)
	}
	return moves[0], nil
}

func blindOrLook(blind bool, kind engine.MoveKind) engine.Move {
	if blind {
		return engine.Move{Kind: kind}
	}
	return engine.Move{Kind: engine.MoveLook}
}

// Answer writes the bot's move for each position that it reads, until in ends. A line that is no
// position is answered with {"error":"…"}, so that lines stay in step; the first is also returned at the end.
func Answer(player bot.Bot, in io.Reader, out io.Writer) error {
	var refused error
	positions, answers, number := lines(in), json.NewEncoder(out), 1
	for ; positions.Scan(); number++ {
		line := bytes.TrimPrefix(positions.Bytes(), []byte("\ufeff"))
		if blank(line) {
			continue
		}
		var position engine.Position
		var reply answer
		if err := position.UnmarshalJSON(line); err != nil {
			reply.Error = err.Error()
			refused = cmp.Or(refused, fmt.Errorf("line %d: %w", number, err))
		} else {
			reply = answerWith(player.Move(&position), position.Legal())
		}
		if err := answers.Encode(reply); err != nil {
			return err
		}
	}
	if errors.Is(positions.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d is longer than %d bytes", number, longestLine)
	}
	return errors.Join(refused, positions.Err())
}

func lines(r io.Reader) *bufio.Scanner {
	scanner := bufio.NewScanner(r)
	scanner.Buffer(nil, longestLine)
	return scanner
}

func blank(line []byte) bool { return len(bytes.TrimSpace(line)) == 0 }
