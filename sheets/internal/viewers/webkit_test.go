package viewers

import (
	"bufio"
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A webKit is WebKitGTK, which has Safari's engine. It is driven by WebDriver, on a screen of its own.
type webKit struct {
	t *testing.T
	// session is the address that commands are posted under.
	session string
}

// startProgram runs a program until the test ends, and returns what it prints.
func startProgram(t *testing.T, environment []string, name string, arguments ...string) *bufio.Reader {
	need(t, name)
	process := exec.Command(name, arguments...)
	process.Env = append(os.Environ(), environment...)
	output := must(process.StdoutPipe())
	check(process.Start())
	t.Cleanup(func() {
		_ = process.Process.Signal(os.Interrupt) // it may have ended already
		_ = process.Wait()
	})
	return bufio.NewReader(output)
}

func startWebKit(t *testing.T) *webKit {
	home := t.TempDir()
	screen := must(startProgram(t, nil, "Xvfb", "-displayfd", "1", "-screen", "0", "800x1000x24").ReadString('\n'))
	free := must(net.Listen("tcp", "127.0.0.1:0"))
	check(free.Close())
	environment := []string{"DISPLAY=:" + strings.TrimSpace(screen), "HOME=" + home, "WEBKIT_DISABLE_COMPOSITING_MODE=1"}
	startProgram(t, environment, "WebKitWebDriver", "--port="+strconv.Itoa(free.Addr().(*net.TCPAddr).Port))
	until(t, func() (bool, string) {
		conn, err := net.Dial("tcp", free.Addr().String())
		return err == nil && conn.Close() == nil, fmt.Sprint("WebKit's driver did not start: ", err)
	})

	w := &webKit{t, "http://" + free.Addr().String() + "/session"}
	var started struct{ SessionID string }
	check(json.Unmarshal(w.post("", map[string]any{"capabilities": struct{}{}}), &started))
	w.session += "/" + started.SessionID
	t.Cleanup(func() { w.request(http.MethodDelete, "", nil) })
	w.post("/timeouts", map[string]any{"script": patience.Milliseconds()})
	return w
}

func (w *webKit) request(method, command string, body []byte) json.RawMessage {
	w.t.Helper()
	client := http.Client{Timeout: patience / 4}
	reply, err := client.Do(must(http.NewRequest(method, w.session+command, bytes.NewReader(body))))
	if err != nil {
		w.t.Fatal(err)
	}
	defer reply.Body.Close()
	var result struct{ Value json.RawMessage }
	if err := json.NewDecoder(reply.Body).Decode(&result); err != nil || reply.StatusCode != http.StatusOK {
		w.t.Fatalf("%s %s: %s, %v", command, body, result.Value, err)
	}
	return result.Value
}

func (w *webKit) post(command string, parameters map[string]any) json.RawMessage {
	w.t.Helper()
	return w.request(http.MethodPost, command, must(json.Marshal(parameters)))
}

// inWebKit returns the value of an expression in the page, once it is settled if it is a promise.
func inWebKit[T any](w *webKit, expression string) (value T) {
	w.t.Helper()
	check(json.Unmarshal(w.post("/execute/sync", map[string]any{"script": "return " + expression, "args": []any{}}), &value))
	return value
}

func (w *webKit) visit(address string) { w.post("/url", map[string]any{"url": address}) }

// element returns the command for the first thing that a selector finds, once that is clear of the page's bars.
func (w *webKit) element(selector string) (command string) {
	w.t.Helper()
	for _, id := range inWebKit[map[string]string](w, fmt.Sprintf(
		`(found => (found.scrollIntoView({ block: "center" }), found))(document.querySelector(%q))`, selector)) {
		command = "/element/" + id
	}
	return command
}

func (w *webKit) tap(selector string) {
	w.t.Helper()
	w.post(w.element(selector)+"/click", map[string]any{})
}

// keys goes to whichever box has the keyboard, as a person's would.
func (w *webKit) keys(text string) {
	const enter = "\ue007"
	var actions []map[string]string
	for key := range strings.SplitSeq(strings.ReplaceAll(text, "\r", enter), "") {
		actions = append(actions, map[string]string{"type": "keyDown", "value": key}, map[string]string{"type": "keyUp", "value": key})
	}
	w.post("/actions", map[string]any{"actions": []any{map[string]any{"type": "key", "id": "keys", "actions": actions}}})
}

func (w *webKit) enter(box, keys string) {
	w.t.Helper()
	w.tap("#box-" + box)
	w.keys(keys + "\r")
}

func (w *webKit) expect(when string, want map[string]string) {
	w.t.Helper()
	expect(w.t, when, inWebKit[map[string]string](w, boxesOnPage), want)
}

func (w *webKit) send() []byte {
	inWebKit[bool](w, "(() => {"+catchDownloads+"; return true })()")
	w.tap("#send")
	return []byte(inWebKit[string](w, "saved.text()"))
}

// keepShot takes none unless it is asked to, since on a busy machine the driver may never answer.
func (w *webKit) keepShot(name string) {
	if flag.Lookup("test.artifacts").Value.String() != "true" {
		return
	}
	var png []byte
	check(json.Unmarshal(w.request(http.MethodGet, "/screenshot", nil), &png))
	keepShot(w.t, name, png)
}

func TestWebSheetInWebKit(t *testing.T) {
	w, g := startWebKit(t), newGame(t, "")
	w.post("/window/rect", map[string]any{"width": 360, "height": 900}) // or as narrow as its toolbar allows

	w.visit(g.webSheet("blank.html", nil))
	w.enter("name", "Odile\rThief\r\rSam\r18\r18\r17\r\r\r\r7,10")
	w.enter("armour_torso", "chain mail")
	w.enter("weapon_1", "Knife")
	w.enter("weapon_1_weight", "1,5")
	w.enter("gear_1", "3 torches\r\r\rrope\r\r\rIdol")
	w.tap("button[data-pane=play]")
	w.enter("current_hp", "-9")
	w.tap("#to-fault")
	w.tap("#box-weapon_2")
	w.keys("long sword")
	w.post("/refresh", map[string]any{}) // while still in the box
	w.expect("after a reload", map[string]string{"hp": "32", "current_hp": "23", "weapon_2": "Longsword", "load": "29.5"})
	w.keepShot("filled")
	if inWebKit[bool](w, "document.documentElement.scrollWidth > innerWidth") {
		t.Error("the page scrolls sideways")
	}
	g.expectOdile("sent from WebKit", w.send())

	// The GM's sheets are on a web host, as an iPhone needs them to be.
	host := httptest.NewServer(http.FileServer(http.Dir(g.dir)))
	defer host.Close()
	c := *g.Characters[0]
	g.webSheet("hero.html", &c)
	w.visit(host.URL + "/hero.html")
	w.enter("current_hp", "25")
	w.tap("#box-current_hp")
	until(t, func() (bool, string) {
		return inWebKit[bool](w, "document.activeElement.selectionEnd - document.activeElement.selectionStart === 2"),
			"a tap does not select the figure, so typing would not replace it"
	})
	w.keys("20\r")
	w.keepShot("play")
	w.tap("button[data-pane=character]")
	w.enter("gear_1", "tent")
	w.enter("player", "Jo")

	c.HitDice, c.Player = slices.Concat(c.HitDice, []int{9}), "Kim"
	g.webSheet("newer.html", &c)
	w.visit(host.URL + "/newer.html")
	w.expect("on a newer sheet", map[string]string{"hp": "39", "current_hp": "20", "gear_1": "Tent", "player": "Kim"})
	w.keepShot("conflict")
	w.tap("#conflicts [data-side=mine]")
	w.post("/refresh", map[string]any{})
	if sent, _ := g.imported(w.send()); sent.Player != "Jo" || len(sent.HitDice) != 3 || *sent.CurrentHP != 20 {
		t.Errorf("with the conflict settled, it imports as %+v", sent)
	}
}
