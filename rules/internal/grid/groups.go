package grid

import "strings"

// groupsOf cuts a plain list into the shorter ones that it holds, each under a heading and after an empty line.
// A line alone at the top goes with the first. It returns nil unless the whole list has that shape.
func groupsOf(rows []Row) (groups [][]Row) {
	const fewestItems = 2
	for i, row := range rows {
		if i == 0 || row.apart {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], row)
	}
	if len(groups) > 0 && len(groups[0]) == 1 {
		groups = groups[1:]
	}
	for _, group := range groups {
		if len(group) <= fewestItems || !heads(group[0], group[1:]) {
			return nil
		}
	}
	if len(groups) < 2 {
		return nil
	}
	return groups
}

// heads reports whether a line is marked as a heading, or is a few words and shorter than any of the items below.
func heads(line Row, items []Row) bool {
	const mostWords = 4
	text := line.Text()
	capitals := func(text string) bool { return text == strings.ToUpper(text) && text != strings.ToLower(text) }
	if strings.HasSuffix(text, ":") || strings.HasPrefix(text, "#") || allBold(line) && !allBold(items[0]) ||
		capitals(text) && !capitals(items[0].Text()) {
		return true
	}
	words := len(strings.Fields(text))
	for _, item := range items {
		if len(strings.Fields(item.Text())) <= words {
			return false
		}
	}
	return words <= mostWords && !strings.HasSuffix(text, ".")
}

// groupTables makes a table of each group. above is the line over them all, if there is one.
func groupTables(g Grid, above []Row, groups [][]Row) (tables []*Table) {
	for _, group := range groups {
		t := g.tableAt(group[0].Line)
		t.rows, t.sure, t.Grouped = group[1:], true, true
		t.takeTitle(group[:1], g.Name)
		tables = append(tables, t)
	}
	if len(above) > 0 {
		tables[0].Heading = above
	}
	return tables
}
