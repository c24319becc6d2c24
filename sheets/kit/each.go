package kit

import (
	"context"
	"errors"
	"sync"

	"overcrit/rules"
	"overcrit/sheets/internal/parallel"
)

// each calls do for every index below count, side by side, and gathers the problems of them all.
func each(ctx context.Context, count int, progress func(done, total int), do func(i int) error) error {
	errs := make([]error, count)
	var counting sync.Mutex
	done := 0
	parallel.Each(count, func(i int) {
		if ctx.Err() != nil {
			return
		}
		errs[i] = do(i)
		counting.Lock()
		defer counting.Unlock()
		if done++; progress != nil {
			progress(done, count)
		}
	})
	if ctx.Err() != nil {
		return errors.New("stopped, so no file was changed")
	}
	return rules.Join(errs...)
}

// eachDocument is each for laying out documents. Its progress also counts the pictures
// decoded for them, which are most of the wait for a deck of photographs.
func (k *Kit) eachDocument(ctx context.Context, count int, progress func(done, total int), do func(i int) error) error {
	if progress == nil {
		return each(ctx, count, nil, do)
	}
	var counting sync.Mutex
	var made, decoded, pictures int
	k.press.OnProgress(func(done, total int) {
		counting.Lock()
		defer counting.Unlock()
		decoded, pictures = done, total
		progress(made+decoded, count+pictures)
	})
	defer k.press.OnProgress(nil)
	return each(ctx, count, func(done, _ int) {
		counting.Lock()
		defer counting.Unlock()
		made = done
		progress(made+decoded, count+pictures)
	}, do)
}
