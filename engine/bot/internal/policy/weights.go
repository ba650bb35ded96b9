package policy

import (
	"bytes"
	"compress/gzip"
	_ "embed" // for the weights
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"sync"
)

//go:embed weights.gz
var fitted []byte

// Fitted returns the weights that package fit made. They must not be changed.
var Fitted = sync.OnceValue(func() *Policy {
	w, err := Read(bytes.NewReader(fitted))
	if err != nil {
		panic(fmt.Errorf("weights.gz does not fit the features, so run the fit program again: %w", err))
	}
	return w.Policy()
})

// Weights are a policy as it is stored. An expert's row is the sum of one that all
// roles share and one of its own, which is small, or zero if the row is rare, and so packs well.
type Weights struct {
	Tricks, Nil [BidRows]float32
	Shared      [Situations][Rows][Units]int8
	Own         [Roles][Situations][Rows][Units]int8
}

// Policy returns the policy that has these weights.
func (w *Weights) Policy() *Policy {
	p := &Policy{Bidding: Bidding{Tricks: w.Tricks, Nil: w.Nil}}
	p.Bidding.tabulate()
	for i := range Roles * Situations * Rows {
		role, situation, row := i/Rows/Situations, i/Rows%Situations, i%Rows
		sum := w.Shared[situation][row]
		for unit, own := range &w.Own[role][situation][row] {
			sum[unit] += own
		}
		p.SetRow(role, situation, row, &sum)
	}
	return p
}

// rows lists the network's rows in the order of the file.
func (w *Weights) rows() (rows []*[Units]int8) {
	for i := range Situations * Rows {
		rows = append(rows, &w.Shared[i/Rows][i%Rows])
	}
	for i := range Roles * Situations * Rows {
		rows = append(rows, &w.Own[i/Rows/Situations][i/Rows%Situations][i%Rows])
	}
	return rows
}

// Write writes, compressed, the two weights of each row of the bidding tables, a
// byte for each row of the network that is 1 unless the row is zero, and then those rows.
func (w *Weights) Write(out io.Writer) error {
	var head, body []byte
	for row := range BidRows {
		head = binary.LittleEndian.AppendUint32(head, math.Float32bits(w.Tricks[row]))
		head = binary.LittleEndian.AppendUint32(head, math.Float32bits(w.Nil[row]))
	}
	for _, row := range w.rows() {
		present := *row != [Units]int8{}
		head = append(head, byte(bit(present)))
		for _, weight := range row[:Units*bit(present)] {
			body = append(body, byte(weight))
		}
	}
	// Weights repeat too little for anything but Huffman's code to pay.
	zipped, err := gzip.NewWriterLevel(out, gzip.HuffmanOnly)
	if err != nil {
		return err
	}
	_, err = zipped.Write(append(head, body...))
	return errors.Join(err, zipped.Close())
}

// Read reads what [Weights.Write] wrote.
func Read(r io.Reader) (*Weights, error) {
	unzipped, err := gzip.NewReader(r)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(unzipped)
	if err != nil {
		return nil, err
	}
	w := new(Weights)
	rows := w.rows()
	const bidBytes = 8 * BidRows
	head := bidBytes + len(rows)
	if len(data) < head || len(data) != head+Units*bytes.Count(data[bidBytes:head], []byte{1}) {
		return nil, fmt.Errorf("%d bytes are not the weights of %d rows", len(data), len(rows))
	}
	for row := range BidRows {
		w.Tricks[row] = math.Float32frombits(binary.LittleEndian.Uint32(data[8*row:]))
		w.Nil[row] = math.Float32frombits(binary.LittleEndian.Uint32(data[8*row+4:]))
	}
	body := data[head:]
	for i, row := range rows {
		if data[bidBytes+i] == 1 {
			for unit := range row {
				row[unit] = int8(body[unit])
			}
			body = body[Units:]
		}
	}
	return w, nil
}
