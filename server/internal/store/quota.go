package store

import "slices"

// A Quota bounds how many tables some lists hold between them. It is not stored: each append brings its own.
type Quota struct {
	Lists []string
	Most  int
}

// AppliesTo reports whether a table whose index changes so would newly count toward the quota.
// One that moves from one of its lists to another is counted already.
func (q Quota) AppliesTo(from, to *Index) bool {
	covered := func(list string) bool { return slices.Contains(q.Lists, list) }
	return slices.ContainsFunc(to.Lists, covered) && !slices.ContainsFunc(from.Lists, covered)
}

// A QuotaError refuses an append, because the lists of one of its quotas are full. List is the first of them.
type QuotaError struct{ List string }

func (e *QuotaError) Error() string { return "the list " + e.List + " is full" }
