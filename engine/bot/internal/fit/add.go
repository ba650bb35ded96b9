package main

// addInGo adds more to sum.
func addInGo(sum, more *units) {
	for unit := range sum {
		sum[unit] += more[unit]
	}
}
