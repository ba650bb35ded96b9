//go:build js && wasm

// Command wasm is package offline as a browser's program. The script that
// runs it sets the global spadesHost first: client/web/src/device/worker.ts has its type.
package main

import (
	"encoding/json"
	"errors"
	"syscall/js"
	"time"

	"github.com/spades/spades/server/internal/offline"
)

var host = js.Global().Get("spadesHost")

func main() {
	config := offline.Config{
		Store: store{},
		Now:   func() time.Time { return time.UnixMilli(int64(host.Call("now").Float())) },
		Post:  func(out offline.Output) { host.Call("post", encode(out)) },
	}
	js.CopyBytesToGo(config.Seed[:], host.Get("seed"))
	device := offline.New(config)
	for {
		text, err := await(host.Call("next"))
		must(err)
		var in offline.Input
		must(json.Unmarshal([]byte(text.String()), &in))
		due := device.Handle(in)
		if due.IsZero() {
			host.Call("tickAt", nil)
		} else {
			host.Call("tickAt", due.UnixMilli())
		}
	}
}

type store struct{}

func (store) Entries(code string, from int) (entries []string, err error) {
	list, err := await(host.Call("entries", code, from))
	if err != nil {
		return nil, err
	}
	for i := range list.Length() {
		entries = append(entries, list.Index(i).String())
	}
	return entries, nil
}

func (store) Shelf() (string, error) {
	text, err := await(host.Call("shelf"))
	return text.String(), err
}

func (store) Write(write offline.Write) error {
	written, err := await(host.Call("write", encode(write)))
	if err == nil && !written.Bool() {
		return offline.ErrConflict
	}
	return err
}

// await lets the script run until a promise has settled.
func await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	resolve := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	defer resolve.Release()
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(js.Global().Call("String", args[0]).String())
		close(settled)
		return nil
	})
	defer reject.Release()
	promise.Call("then", resolve, reject)
	<-settled
	return value, err
}

func encode(value any) string {
	text, err := json.Marshal(value)
	must(err)
	return string(text)
}

// must ends the program, which the page then starts afresh from what is stored.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
