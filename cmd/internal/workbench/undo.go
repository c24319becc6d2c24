package workbench

import (
	"errors"
	"strings"

	jobreport "overcrit/cmd/internal/report"
	"overcrit/cmd/internal/store"
	"overcrit/rules"
)

// undo takes back the step that a notice was about, or else the latest.
func (b *Bench) undo(req *request) error {
	if req.Step == 0 {
		return b.reverse(req, "Undone", b.store().Undo)
	}
	step, _, err := b.store().UndoStep(req.Step, false)
	if _, edited := errors.AsType[rules.Problems](err); edited { // the history has whole files, and the journal lines
		if err = b.takeBack(b.saveOf[req.Step]); err == nil {
			req.reply.Notice = "Undone. What was changed after it stays."
		}
		return err
	}
	if b.reload(); err == nil {
		req.reply.Notice = b.reversed("Undone", step)
	}
	return err
}

func (b *Bench) redo(req *request) error { return b.reverse(req, "Redone", b.store().Redo) }

// reverse runs an undo or a redo, which is forced only once the GM is sure.
func (b *Bench) reverse(req *request, did string, run func(force bool) (store.Step, store.Receipt, error)) error {
	step, _, err := run(req.Sure)
	b.reload()
	switch edited, isEdited := errors.AsType[rules.Problems](err); {
	case isEdited && !req.Sure:
		changed := paragraph{Text: "These files have been changed by something else since the last step. " +
			"Going on takes that back too, and keeps a copy in the history."}
		for _, p := range b.local(edited) {
			changed.Items = append(changed.Items, p.File)
		}
		req.reply.Report = []paragraph{changed}
	case errors.Is(err, store.ErrNothingToUndo):
		req.reply.Notice = "There is nothing to undo."
	case errors.Is(err, store.ErrNothingToRedo):
		req.reply.Notice = "There is nothing to redo."
	case err != nil:
		return err
	default:
		req.reply.Notice = b.reversed(did, step)
	}
	return nil
}

// reversed names the step, and of its report gives only the warnings: the form shows the rest.
func (c *campaign) reversed(did string, step store.Step) string {
	warnings := sentences(jobreport.Undo(step, c.names()).Warnings())
	return strings.TrimSpace(did + ": " + strings.TrimPrefix(step.Command, stepPrefix) + ". " + warnings)
}
