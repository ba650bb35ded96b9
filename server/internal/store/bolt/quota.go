package bolt

import "github.com/spades/spades/server/internal/store"

// checkQuotas refuses an append that would overfill a quota. old is the table's index before it.
func (b *writeBatch) checkQuotas(a *store.Append, old *store.Index) error {
	for _, quota := range a.Quotas {
		if !quota.AppliesTo(old, a.Index) {
			continue
		}
		var tables int64
		for _, list := range quota.Lists {
			tables += b.sharedCount(listOf(list))
		}
		if tables >= int64(quota.Most) {
			return &store.QuotaError{List: quota.Lists[0]}
		}
	}
	return nil
}
