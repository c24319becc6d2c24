// Package grid finds the tables in spreadsheets, lists and pages, as people lay them out.
//
// It works in three steps, and each knows nothing of the file's format but what the last has kept.
//
//  1. ReadCSV, ReadText and ReadWorkbook, or package markdown, make a Grid: rows of cells, each row with its line
//     and whether an empty one lies above it.
//  2. Find cuts a grid into Tables. It cuts down the page at an empty column that has rolls to its right, then across
//     wherever a header or the ranges start again, then down again at any further column of rolls. On the way it
//     rewrites each way of typing ranges (Min and Max, a d6 for each digit, rolls in a later column) as one first
//     column. A piece whose ranges carry on from the last is joined to it. In each table, the lines above the
//     header are its title and introduction, and those after an empty row are its notes.
//  3. Table.Read gives a Reading: the die, the header, and rows of one width. It can be called again with what the
//     GM has Stated, which always overrules what the table seems to be.
//
// The evidence is the shape of the cells, and a few short lists of words, in key.go. What that leaves unsure is read
// in the plainest way, with a remark that names the key to settle it. Whether the ranges cover the die is for package
// table to say.
package grid
