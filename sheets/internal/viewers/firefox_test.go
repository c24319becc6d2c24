package viewers

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

// A firefox is driven by Marionette, its own protocol: each message is a length, a colon, and JSON.
type firefox struct {
	t      testing.TB
	conn   net.Conn
	reader *bufio.Reader
}

const firefoxPreferences = `
user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("pdfjs.defaultZoomValue", "100");
user_pref("pdfjs.sidebarViewOnLoad", 0);
user_pref("browser.download.open_pdf_attachments_inline", true);
user_pref("dom.disable_beforeunload", true);
user_pref("dom.ipc.processPrelaunch.enabled", false);
`

func startFirefox(t testing.TB) *firefox {
	need(t, "firefox-esr")
	profile := t.TempDir()
	check(os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxPreferences), 0o666))
	process := exec.Command("firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile)
	process.Env = append(os.Environ(), "HOME="+profile, "MOZ_HEADLESS_WIDTH=1000", "MOZ_HEADLESS_HEIGHT=1400")
	check(process.Start())
	f := &firefox{t: t}
	t.Cleanup(func() {
		stop := time.AfterFunc(patience/16, func() { _ = process.Process.Kill() }) // it may have ended since
		defer stop.Stop()
		if f.conn != nil {
			f.send("Marionette:Quit", map[string]any{"flags": []string{"eForceQuit"}})
		}
		_ = process.Wait() // however it ended
	})
	until(t, func() (bool, string) {
		port, err := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		if err == nil {
			f.conn, err = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		return err == nil, fmt.Sprint("Firefox did not start: ", err)
	})
	check(f.conn.SetDeadline(time.Now().Add(patience)))
	f.reader = bufio.NewReader(f.conn)
	f.receive() // its greeting
	f.call("WebDriver:NewSession", map[string]any{"timeouts": map[string]any{"script": patience.Milliseconds()}})
	return f
}

func (f *firefox) send(command string, parameters map[string]any) {
	message := must(json.Marshal([]any{0, 1, command, parameters}))
	fmt.Fprintf(f.conn, "%d:%s", len(message), message)
}

func (f *firefox) receive() []byte {
	message := make([]byte, must(strconv.Atoi(strings.TrimSuffix(must(f.reader.ReadString(':')), ":"))))
	must(io.ReadFull(f.reader, message))
	return message
}

func (f *firefox) call(command string, parameters map[string]any) json.RawMessage {
	f.t.Helper()
	f.send(command, parameters)
	var reply [4]json.RawMessage
	check(json.Unmarshal(f.receive(), &reply))
	if string(reply[2]) != "null" {
		f.t.Fatalf("%s: %s", command, reply[2])
	}
	var result struct{ Value json.RawMessage }
	check(json.Unmarshal(reply[3], &result))
	return result.Value
}

// inFirefox returns the value of an expression in the page, once it is settled if it is a promise.
func inFirefox[T any](f *firefox, expression string) (value T) {
	f.t.Helper()
	check(json.Unmarshal(f.call("WebDriver:ExecuteScript", map[string]any{"script": "return " + expression}), &value))
	return value
}

func (f *firefox) visit(address string) { f.call("WebDriver:Navigate", map[string]any{"url": address}) }

func (f *firefox) open(address string) {
	f.visit(address)
	until(f.t, func() (bool, string) {
		return inFirefox[bool](f, `Boolean(window.PDFViewerApplication?.pdfScriptingManager?.ready && document.querySelector("[name=code_1]"))`), "the sheet did not open"
	})
	f.settle()
}

// settle lets the page's timers run, as they would between a person's keys.
func (f *firefox) settle() {
	inFirefox[bool](f, `new Promise(done => setTimeout(() => setTimeout(done, 5, true), 5))`)
}

func (f *firefox) click(box string) {
	var element map[string]string
	check(json.Unmarshal(f.call("WebDriver:FindElement", map[string]any{"using": "css selector", "value": "[name=" + box + "]"}), &element))
	for _, id := range element {
		f.call("WebDriver:ElementClick", map[string]any{"id": id})
	}
}

func (f *firefox) keys(text string) {
	const tab, control = "\ue004", "\ue009"
	for part := range strings.SplitAfterSeq(text, "\t") {
		var actions []map[string]string
		press := func(kind, key string) { actions = append(actions, map[string]string{"type": kind, "value": key}) }
		for _, r := range part {
			key := strings.NewReplacer("\t", tab, selectAll, "a").Replace(string(r))
			if string(r) == selectAll {
				press("keyDown", control)
			}
			press("keyDown", key)
			press("keyUp", key)
			if string(r) == selectAll {
				press("keyUp", control)
			}
		}
		if actions != nil {
			f.call("WebDriver:PerformActions", map[string]any{"actions": []any{map[string]any{"type": "key", "id": "keys", "actions": actions}}})
			f.settle()
		}
	}
}

// save does what the viewer's button does, without leaving the box.
func (f *firefox) save() []byte {
	return inFirefox[[]byte](f, `PDFViewerApplication.pdfScriptingManager.dispatchWillSave().then(() => PDFViewerApplication.pdfDocument.saveDocument()).then(data => data.toBase64())`)
}

func (f *firefox) screenshot() (png []byte) {
	check(json.Unmarshal(f.call("WebDriver:TakeScreenshot", map[string]any{"full": false}), &png))
	return png
}

// shown returns what each box that is in sight shows, and the boxes whose text is cut.
func (f *firefox) shown() (boxes map[string]string, cut []string) {
	const inSight = `[...document.querySelectorAll(".annotationLayer :is(input, textarea)")].filter(box => getComputedStyle(box).visibility === "visible")`
	return inFirefox[map[string]string](f, "Object.fromEntries("+inSight+".map(box => [box.name, box.value]))"),
		inFirefox[[]string](f, inSight+".filter(box => box.scrollWidth > box.clientWidth).map(box => box.name + ': ' + box.value)")
}

func (f *firefox) focused() string { return inFirefox[string](f, `document.activeElement.name || ""`) }
