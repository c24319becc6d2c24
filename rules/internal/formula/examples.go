package formula

// Examples returns how each function is used, by its name.
func Examples() map[string]string {
	all := map[string]string{}
	for name, f := range functions {
		all[name] = f.example
	}
	return all
}
