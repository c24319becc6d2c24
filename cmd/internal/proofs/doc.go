// Package proofs has only tests. They put every kind of document through the three back ends, and check
// the results against pdfcpu, Poppler, Chromium and a few stored pictures.
package proofs
