//go:build !purego

package main

// add is addInGo, four units at a time.
//
//go:noescape
func add(sum, more *units)
