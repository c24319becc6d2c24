package boxes

// FindCounted returns the index of the thing that some words name, or -1, and how many of it if they say.
func (l *List) FindCounted(typed string) (index, count int) { return l.find(Tidy(typed)) }
