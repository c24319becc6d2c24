package kit

import "sync"

// withPictures returns a progress function for documents that also counts the pictures decoded for them,
// which are most of the wait for a deck of photographs. Call stop when the job is over.
func (k *Kit) withPictures(report func(done, total int), documents int) (progress func(done, total int), stop func()) {
	if report == nil {
		return nil, func() {}
	}
	var counting sync.Mutex
	var made, decoded, pictures int
	k.press.OnProgress(func(done, total int) {
		counting.Lock()
		defer counting.Unlock()
		decoded, pictures = done, total
		report(made+decoded, documents+pictures)
	})
	return func(done, _ int) {
		counting.Lock()
		defer counting.Unlock()
		made = done
		report(made+decoded, documents+pictures)
	}, func() { k.press.OnProgress(nil) }
}
