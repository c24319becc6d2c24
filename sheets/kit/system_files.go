package kit

// The names of the first two systems' files are promised, so this file names those systems.

// systemFile names a file that each system has. The d100 one, which came first, has the plain name.
func systemFile(base, system string) string {
	if system == "d100" {
		return base + ".pdf"
	}
	return fileName(base, system)
}

// sheetFile keeps clear of the blanks' names.
func sheetFile(name string) string {
	if file := fileName("sheet", name); file != systemFile("sheet-blank", "d100") && file != systemFile("sheet-blank", "d20") {
		return file
	}
	return fileName("sheet", name+" character")
}
