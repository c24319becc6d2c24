// Package pagetest drives the workbench's page in Chromium, as a person would: by what it shows, and with real keys and clicks.
package pagetest

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"overcrit/cmd/internal/testkit"
)

// patience is long, so that a slow machine fails nothing.
const patience = time.Minute

// A Tab is a page that is open.
type Tab struct {
	testing.TB
	Context context.Context
}

// Open starts a browser for one test, and fails it at the end if the page threw an error or broke its content policy.
func Open(t testing.TB, url string) Tab {
	testkit.Need(t, "chromium")
	ctx, stop := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath("chromium"),
		chromedp.WSURLReadTimeout(patience), chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("disable-component-update", true))...)
	t.Cleanup(stop)
	return Tab{t, ctx}.Another(url)
}

// Another opens a further tab of the same browser.
func (p Tab) Another(url string) Tab {
	ctx, stop := chromedp.NewContext(p.Context)
	p.Cleanup(stop)
	p.Context = ctx
	p.Do(chromedp.EmulateViewport(1366, 768))
	p.Visit(url)
	p.Cleanup(func() {
		if errors := p.Read(`window.errors?.join("\n") ?? ""`); errors != "" {
			p.Errorf("the page had errors:\n%s", errors)
		}
	})
	return p
}

// Visit goes to an address. It notes errors from then on, keeps downloads off the disk,
// and lets no notice time out, which on a slow machine would take its buttons away too soon.
func (p Tab) Visit(url string) {
	p.Do(chromedp.Navigate(url))
	p.Read(`window.errors = [], window.saved = {}, addEventListener("error", e => errors.push(e.message)), addEventListener("unhandledrejection", e => errors.push(e.reason.stack)),
		addEventListener("securitypolicyviolation", e => errors.push(e.violatedDirective)),
		window.setTimeout = (usual => (then, wait) => wait >= 4000 ? 0 : usual(then, wait))(setTimeout.bind(window)),
		URL.createObjectURL = blob => (window.blob = blob, "#"), HTMLAnchorElement.prototype.click = function () {
			this.download ? saved[this.download] = blob : HTMLElement.prototype.click.call(this) }`)
}

// Do runs steps, and fails the test if one does.
func (p Tab) Do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	if err := chromedp.Do(p.Context, steps...); err != nil {
		p.Fatal(err)
	}
}

// helpers may be used in any expression. text is what matching elements show, paper is the words on the pages drawn, and named finds a control by its name.
const helpers = `
	const $ = selector => document.querySelector(selector), all = selector => [...document.querySelectorAll(selector)];
	const text = selector => all(selector).filter(e => e.checkVisibility()).map(e => e.innerText).join(" ");
	const paper = () => all(".sheet").flatMap(s => [...s.shadowRoot?.querySelectorAll("text") ?? []].map(t => t.textContent)).join(" ").replace(/\s+/g, " ");
	const named = name => [...($("dialog[open]") ?? document).querySelectorAll("a, button, input, select, textarea")].find(e => e.checkVisibility() && !e.disabled &&
		[e.dataset.path, e.ariaLabel, e.labels?.[0]?.innerText, e.matches("a, button") && e.innerText.trim().split("\n")[0]].includes(name));
`

// Read evaluates JavaScript, in which each %s stands for one of args as a literal.
func (p Tab) Read(expression string, args ...any) string {
	p.Helper()
	value, err := chromedp.Run(p.Context, chromedp.Evaluate[string]("(async () => {"+helpers+"return String(await ("+fill(expression, args)+")) })()", chromedp.EvalAwaitPromise))
	if err != nil {
		p.Fatalf("%.200s: %v", expression, err)
	}
	return value
}

func fill(expression string, args []any) string {
	if len(args) == 0 {
		return expression
	}
	literals := make([]any, len(args))
	for i, arg := range args {
		literals[i], _ = json.Marshal(arg) // text and numbers always encode
	}
	return fmt.Sprintf(expression, literals...)
}

// Until waits for a condition, which is given as to Read.
func (p Tab) Until(condition string, args ...any) {
	p.Helper()
	condition = fill(condition, args)
	for deadline := time.Now().Add(patience); p.Read("!!("+condition+")") != "true"; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.Fatalf("never true: %s\nthe page shows: %.1500s", condition, p.Read(`text("#trouble, #notice, dialog, .problem, .effects, .desk").replace(/\s+/g, " ")`))
		}
	}
}

// Shows waits until the matching elements show some text.
func (p Tab) Shows(selector, text string) {
	p.Helper()
	p.Until(`text(%s).includes(%s)`, selector, text)
}

// Prints waits until the pages drawn have some words.
func (p Tab) Prints(words string) { p.Helper(); p.Until(`paper().includes(%s)`, words) }

// Click clicks the control with a name: its label, its text, or the dotted path of its key.
func (p Tab) Click(name string) {
	p.Helper()
	p.use(name, `true`, `box.focus(), box.click()`) // the element's own click, since an answer may move it from under the mouse
}

// Type replaces the text of a control, key by key.
func (p Tab) Type(name, keys string) {
	p.Helper()
	p.use(name, `true`, `box.focus(), box.select()`)
	p.Do(chromedp.KeyEvent(strings.ReplaceAll(keys, "\n", "\r")))
}

// Choose picks the option with some text.
func (p Tab) Choose(name, option string) {
	p.Helper()
	found := fill(`[...box.options ?? []].find(o => o.text == %s)`, []any{option})
	p.use(name, found, found+`.selected = true, box.dispatchEvent(new Event("change"))`)
}

// use waits for a control that is ready, and acts on it in the same turn, for the page may be drawn again at any other.
func (p Tab) use(name, isReady, action string) {
	p.Helper()
	p.Settle()
	p.Until(`(box => box && ` + isReady + ` && (` + action + `, true))` + fill(`(named(%s))`, []any{name}))
}

// Settle waits for the answers to all that the page has asked. What a test waits for, such as a file, may come before them.
func (p Tab) Settle() {
	p.Helper()
	p.Read(`import("/state.js").then(({ enqueue }) => enqueue(async () => {}))`)
}

// Go follows a link to a place, such as "rules/d100", and waits for its heading.
func (p Tab) Go(place, heading string) {
	p.Helper()
	p.Settle()
	p.Read(`location.hash = %s`, place)
	p.Until(`text(".heading h2") == %s`, heading)
}

// Drop drops a file on the first element that matches.
func (p Tab) Drop(selector, name string, data []byte) {
	p.Helper()
	p.DropAll(selector, map[string][]byte{name: data})
}

// DropAll is Drop for several files at once, in the order of their names.
func (p Tab) DropAll(selector string, files map[string][]byte) {
	p.Helper()
	p.Settle()
	p.Read(`(dataTransfer => {
		for (const [name, data] of Object.entries(%s)) dataTransfer.items.add(new File([Uint8Array.from(atob(data), c => c.charCodeAt(0))], name));
		$(%s).dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
	})(new DataTransfer())`, files, selector)
}

// Downloaded waits for a file to be handed to the browser, and returns it.
func (p Tab) Downloaded(name string) []byte {
	p.Helper()
	p.Until(`saved[%s]`, name)
	encoded := p.Read(`new Promise(done => Object.assign(new FileReader(), { onload() { delete saved[%s]; done(this.result.split(",")[1]) } }).readAsDataURL(saved[%[1]s]))`, name)
	data, _ := base64.StdEncoding.DecodeString(encoded) // the browser has just encoded it
	return data
}
