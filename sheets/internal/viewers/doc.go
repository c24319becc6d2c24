// Package viewers tests the character sheets in the programs that players use: Chromium, Firefox and WebKit.
// Run it with -artifacts to keep a screenshot of each stage.
package viewers
