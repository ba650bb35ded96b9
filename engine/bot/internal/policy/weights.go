package policy

import (
	"bytes"
	"compress/gzip"
	_ "embed" // for the weights
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"sync"
)

//go:embed weights.gz
var fitted []byte

// Fitted returns the weights that package fit made. They must not be changed.
var Fitted = sync.OnceValue(func() *Policy {
	p, err := Read(bytes.NewReader(fitted))
	if err != nil {
		panic(fmt.Errorf("weights.gz does not fit the features, so run the fit program again: %w", err))
	}
	return p
})

// Read reads what [Policy.Write] wrote.
func Read(r io.Reader) (*Policy, error) {
	unzipped, err := gzip.NewReader(r)
	if err != nil {
		return nil, err
	}
	p := new(Policy)
	if err := binary.Read(unzipped, binary.LittleEndian, &p.Bidding); err != nil {
		return nil, err
	}
	data, err := io.ReadAll(unzipped)
	if err != nil {
		return nil, err
	}
	want := Roles * Situations * Rows * Units
	if len(data) != want {
		return nil, fmt.Errorf("the network has %d weights, not %d", len(data), want)
	}
	for i := range len(data) / Units {
		var weights [Units]int8
		for unit, weight := range data[i*Units:][:Units] {
			weights[unit] = int8(weight)
		}
		p.SetRow(i/Rows/Situations, i/Rows%Situations, i%Rows, &weights)
	}
	return p, nil
}

// Write writes the bidding tables and then every row of every expert, compressed.
func (p *Policy) Write(w io.Writer) error {
	var data []byte
	for i := range Roles * Situations * Rows {
		for _, weight := range p.Row(i/Rows/Situations, i/Rows%Situations, i%Rows) {
			data = append(data, byte(weight))
		}
	}
	zipped := gzip.NewWriter(w)
	err := binary.Write(zipped, binary.LittleEndian, &p.Bidding)
	if err == nil {
		_, err = zipped.Write(data)
	}
	return errors.Join(err, zipped.Close())
}
