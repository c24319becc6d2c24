package kit

import (
	"context"
	"slices"
)

// Has reports whether a document has been printed, by the name of its file in the kit.
func (r *Record) Has(file string) bool {
	_, printed := r.last.Papers[file]
	return printed
}

// staleApart returns the files of the documents that an order leaves out, though their paper is out of date.
func (k *Kit) staleApart(ctx context.Context, order Order, onPaper map[string]paper) ([]string, error) {
	docs := slices.DeleteFunc(k.Everything(), func(doc Document) bool {
		_, printed := onPaper[doc.File]
		return !printed || doc.recipient == nobody || !order.leavesOut(doc)
	})
	stale := make([]string, len(docs))
	err := each(ctx, len(docs), nil, func(i int) error {
		// One that no longer prints is out of date too, and must not stop a job that leaves it out.
		r, err := Baseline{onPaper: onPaper}.reprint(docs[i], Document{})
		if err != nil || len(r.Pages)+len(r.Cards)+len(r.TakeOut) > 0 {
			stale[i] = docs[i].File
		}
		return nil
	})
	return slices.DeleteFunc(stale, func(file string) bool { return file == "" }), err
}
