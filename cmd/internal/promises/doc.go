// Package promises has only tests. They hold the project to its import rules and to its exported Go names.
package promises
