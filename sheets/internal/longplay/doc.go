// Package longplay has only a test, which plays whole campaigns between a GM and a player with a web sheet.
package longplay
