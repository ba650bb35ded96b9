package store

import "errors"

// A Fault is damage that a Dump has met.
type Fault struct {
	// What names the damaged thing: "table CODE", "player ID", or a file.
	What string `json:"what"`
	// Why says what is wrong, and what becomes of the thing. It never quotes what is stored, which may name a card.
	Why string `json:"why"`
	// Mended is true if the dump has rebuilt the thing from others, so that nothing is lost.
	Mended bool `json:"mended,omitempty"`
}

// Err returns the fault as an ErrDamaged.
func (f Fault) Err() error { return Damaged(f.What, errors.New(f.Why)) }

// A FaultSink is a Sink that wants a Dump to go on past damage.
type FaultSink interface {
	Sink
	Fault(Fault) error
}

// Report tells a sink of a fault, after Expect. If it returns nil, the Dump goes on with what is sound.
// For a sink that is no FaultSink, any loss is an error.
func Report(to Sink, fault Fault) error {
	if sink, ok := to.(FaultSink); ok {
		return sink.Fault(fault)
	}
	if fault.Mended {
		return nil
	}
	return fault.Err()
}
