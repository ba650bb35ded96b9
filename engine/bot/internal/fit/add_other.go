//go:build !amd64 || purego

package main

func add(sum, more *units) { addInGo(sum, more) }
