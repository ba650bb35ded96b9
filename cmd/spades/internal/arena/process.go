package arena

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"time"

	"github.com/spades/spades/engine"
)

// grace is how long a bot has to exit by itself once its input has ended.
const grace = time.Second

// A process is an outside bot. It starts at its first move.
type process struct {
	command  string
	patience time.Duration
	stderr   io.Writer

	cmd     *exec.Cmd
	kill    context.CancelFunc
	input   io.WriteCloser
	answers *bufio.Scanner
	moves   int
}

func (p *process) start() error {
	ctx, kill := context.WithCancel(context.Background())
	cmd := shell(ctx, p.command)
	cmd.Stderr, cmd.WaitDelay = p.stderr, grace
	input, inputErr := cmd.StdinPipe()
	output, outputErr := cmd.StdoutPipe()
	if err := errors.Join(inputErr, outputErr, cmd.Start()); err != nil {
		kill()
		return fmt.Errorf("it could not be started: %w", err)
	}
	p.cmd, p.kill, p.input, p.answers = cmd, kill, input, lines(output)
	return nil
}

func (p *process) move(ctx context.Context, position *engine.Position, _ uint64) (engine.Move, time.Duration, error) {
	if p.cmd == nil {
		if err := p.start(); err != nil {
			return engine.Move{}, 0, err
		}
	}
	asked := make(chan error, 1)
	go func() { asked <- p.ask(position) }()
	ctx, cancel := context.WithTimeoutCause(ctx, p.patience, fmt.Errorf("it hung: no answer within %v (does it flush each line?)", p.patience))
	defer cancel()
	select {
	case <-ctx.Done():
		p.kill()
		return engine.Move{}, 0, context.Cause(ctx)
	case err := <-asked:
		if errors.Is(err, bufio.ErrTooLong) {
			return engine.Move{}, 0, fmt.Errorf("its answer is longer than %d bytes", longestLine)
		} else if err != nil {
			return engine.Move{}, 0, fmt.Errorf("it died without answering (%s)", p.end())
		}
	}
	p.moves++
	move, err := readAnswer(p.answers.Bytes())
	return move, 0, err
}

// ask sends the position, and waits for a line that is not blank.
func (p *process) ask(position *engine.Position) error {
	if err := json.NewEncoder(p.input).Encode(position); err != nil {
		return err
	}
	for p.answers.Scan() {
		if !blank(p.answers.Bytes()) {
			return nil
		}
	}
	return errors.Join(io.EOF, p.answers.Err())
}

// end stops the bot, and says how it exited.
func (p *process) end() string {
	_ = p.input.Close()
	timer := time.AfterFunc(grace, p.kill)
	defer timer.Stop()
	defer p.kill()
	_ = p.cmd.Wait() // its state says the same; a second call does nothing
	return p.cmd.ProcessState.String()
}

func (p *process) leave() timed {
	if p.cmd == nil {
		return timed{}
	}
	p.end()
	state := p.cmd.ProcessState
	// The time of a child that was killed with its shell is lost.
	if !state.Exited() {
		return timed{}
	}
	return timed{p.moves, state.UserTime() + state.SystemTime()}
}
