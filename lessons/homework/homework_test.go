package homework_test

import (
	"bytes"
	"compress/zlib"
	"context"
	"encoding/base64"
	"encoding/csv"
	"fmt"
	"net/url"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"quorumlab/engine"
	"quorumlab/engine/catalog"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/live"
	"quorumlab/engine/scenario"
	"quorumlab/engine/text"
	"quorumlab/lessons"
	"quorumlab/lessons/homework"
)

func TestTranslations(t *testing.T) { enginetest.Translated(t, homework.Words) }

// teacher marks files, and makes the links that students would hand in.
type teacher struct {
	testing.TB
	homework.Marker
}

// builtinCourse is loaded once, because that takes seconds under the race detector.
var builtinCourse = sync.OnceValues(func() (*lessons.Course, []error) { return lessons.Builtin(catalog.Protocols()) })

func newTeacher(tb testing.TB) teacher {
	course, problems := builtinCourse()
	if problems != nil {
		tb.Fatal(problems)
	}
	return teacher{tb, homework.Marker{Protocols: catalog.Protocols(), Course: course, Lang: text.English, Workers: runtime.GOMAXPROCS(0)}}
}

func (t teacher) variant(slug, id string) *lessons.Challenge {
	student, _ := lessons.ParseStudent(id)
	variant, err := t.Course.Challenge(slug).For(student)
	if err != nil {
		t.Fatal(err)
	}
	return variant
}

func (t teacher) code(run live.Run) string {
	code, err := run.Link()
	if err != nil {
		t.Fatal(err)
	}
	return code
}

// solved is the code of a student's solution of stop-raft, after any edits.
func (t teacher) solved(id string, edits ...func(*engine.Config)) string {
	run := t.variant("stop-raft", id).Solution
	for _, edit := range edits {
		edit(&run[0])
	}
	return t.code(run)
}

func (t teacher) moves(lines ...string) func(*engine.Config) {
	return func(c *engine.Config) {
		c.Script = nil
		for _, line := range lines {
			command, err := scenario.ParseLine(c, line)
			if err != nil {
				t.Fatal(err)
			}
			c.Script = append(c.Script, command)
		}
	}
}

func address(slug, id, code string) string {
	return "https://example.edu/challenges/" + slug + "?student=" + url.QueryEscape(id) + "&run=" + code
}

func (t teacher) link(id string, edits ...func(*engine.Config)) string {
	return address("stop-raft", id, t.solved(id, edits...))
}

// mark returns the marked file's rows, and its notes.
func (t teacher) mark(file string) ([][]string, string) {
	t.Helper()
	marked, err := t.Mark(t.Context(), []byte(file))
	if err != nil {
		t.Fatalf("%v in %.200q", err, file)
	}
	return readBack(t, marked), strings.Join(marked.Notes(), "\n")
}

func readBack(tb testing.TB, marked *homework.Marked) [][]string {
	r := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(marked.CSV(','), []byte("\uFEFF"))))
	r.FieldsPerRecord = -1
	rows, err := r.ReadAll()
	if err != nil {
		tb.Fatal(err)
	}
	return rows
}

// expect marks rows of an ID, a cell and the start of the marks that they should get.
func (t teacher) expect(cases [][3]string) {
	t.Helper()
	var file strings.Builder
	w := csv.NewWriter(&file)
	_ = w.Write([]string{"ID", "Online text"})
	for _, c := range cases {
		_ = w.Write(c[:2])
	}
	w.Flush()
	rows, _ := t.mark(file.String())
	if len(rows) != len(cases)+1 {
		t.Fatalf("%d rows of %d", len(rows)-1, len(cases))
	}
	for i, c := range cases {
		if got := strings.Join(rows[i+1][2:], "|"); !strings.HasPrefix(got, c[2]) || strings.Contains(got, text.Missing) {
			t.Errorf("%s: got %s, want %s", c[0], got, c[2])
		}
	}
}

const passed = "yes|3|Solved stop-raft, whose par is 3."

var revision = regexp.MustCompile(`run=1\.\d+\.`)

func revised(link string) string { return revision.ReplaceAllString(link, "run=1.999.") }

func TestOnlyAStudentsOwnLawfulSolutionPasses(tt *testing.T) {
	t := newTeacher(tt)
	var bomb bytes.Buffer
	w := zlib.NewWriter(&bomb)
	_, _ = w.Write(bytes.Repeat([]byte(" "), 20<<20))
	_ = w.Close()
	t.expect([][3]string{
		{"a", t.link("a"), passed},
		{"123", t.link("000123"), passed},
		{"B@example.edu", t.link("ｂ"), passed},
		{"copy", t.link("a"), "no||The link was made for the ID a, not for copy."},
		{"relabelled", address("stop-raft", "relabelled", t.solved("a")), "no||The run's seed is not"},
		{"bare-copy", t.solved("a"), "no||The run's seed is not"},
		{"public", address("stop-raft", "public", t.code(t.Course.Challenge("stop-raft").Solution)), "no||The link is for the public"},
		{"seed", t.link("seed", func(c *engine.Config) { c.Seed++ }), "no||The run's seed is not"},
		{"smaller", t.link("smaller", func(c *engine.Config) { c.Nodes = c.Nodes[:4] }), "no||The run does not start as stop-raft"},
		{"unknown", t.solved("unknown", func(c *engine.Config) { c.Nodes = c.Nodes[:4] }), "no||The run starts as no challenge"},
		{"early", t.link("early", t.moves("1ms kill n1 n2 n3")), "no||The run does not start"},
		{"paused", t.link("paused", t.moves("60ms pause n2 n3", "60ms kill n1")), `no|2|The move "pause n2 n3" is not allowed`},
		{"greedy", t.link("greedy", t.moves("60ms kill n1 n2 n3 n4")), "no|4|The move \"kill n1 n2 n3 n4\" is past the limit"},
		{"short", t.link("short", t.moves("60ms kill n1")), "no|1|The run does not reach"},
		{"idle", t.link("idle", t.moves()), "no|0|The run does not reach"},
		{"old", revised(t.link("old")), passed + " The link is from another revision"},
		{"older", revised(t.link("older", t.moves("60ms kill n1"))), "check|1|The link is from another revision"},
		{"old-copy", revised(t.link("a")), "no||The link was made for"},
		{"2.02701E+11", t.link("202701000123"), "check|3|Solved stop-raft, whose par is 3. The link was made for the ID 202701000123, and a spreadsheet"},
		{"", t.link("nameless"), "check|3|"},
		{"absent", "", "no||The row has no"},
		{"cut", t.link("cut")[:110], "no||The link does not open: the link is damaged"},
		{"bomb", address("stop-raft", "bomb", "1.1."+base64.RawURLEncoding.EncodeToString(bomb.Bytes())), "no||The link does not open: the scenario is past"},
		{"late", t.link("late", t.moves("20s kill n1 n2 n3")), passed},
		{"two", t.link("two", t.moves()) + " or " + t.link("two"), "check||The row has links to different runs"},
		{"z", t.link("z"), passed},
	})
}

func TestALinkIsFoundHoweverItWasPasted(tt *testing.T) {
	t := newTeacher(tt)
	code, link := t.solved("s1"), t.link("s1")
	escaped := strings.ReplaceAll(link, "&", "&amp;")
	var cases [][3]string
	for _, cell := range []string{
		code, " " + link + " ", "Homework 2 " + code + " thanks", "My answer (" + link + ").", "我的答案：" + link + "，谢谢",
		link + " a", link + " is", link + " all", link + " done", "<" + link + ">",
		`<p dir="ltr"><a href="` + escaped + `">` + escaped + "</a><br></p>",
		`<a href="` + escaped + `">` + escaped[:90] + "…</a>",
		link[:40] + "\n" + link[40:100] + " \r\n" + link[100:130] + "<br>" + link[130:150] + "\u200b" + link[150:],
		code[:30] + "\n" + code[30:],
		"http://example.edu/q/lab/raft/index.html?run=" + code + "&t=70ms&paused=1",
		"https://example.edu/challenges/stop-raft/zh.html?student=s1&run=" + code,
		"https://example.org/?url=" + url.QueryEscape(link) + "&data=05",
		"I opened https://example.edu/challenges/chosen-one?student= and then " + link,
	} {
		cases = append(cases, [3]string{"s1", cell, passed})
	}
	t.expect(cases)
}

func TestAFileIsReadHoweverItWasSaved(tt *testing.T) {
	t := newTeacher(tt)
	link := strings.ReplaceAll(t.link("s2"), "&", "&amp;")
	want := [][]string{
		{"Name", "学号", "Link", "solved", "moves", "reason"},
		{"Absent, A", "s1", "sorry, no link", "no", "", "The row has no solution's link."},
		{"'=1+1", "s2", link, "yes", "3", "Solved stop-raft, whose par is 3."},
	}
	with := func(separator string) string {
		return strings.ReplaceAll("Name¦学号¦Link\n\"Absent, A\"¦s1¦\"sorry, no link\"\n=1+1¦s2¦\""+link+"\"\n", "¦", separator)
	}
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(with("\t"))
	marked, _ := t.Mark(t.Context(), []byte(with(",")))
	for name, file := range map[string]string{
		"commas":       with(","),
		"semicolons":   "sep=;\n" + with(";"),
		"unquoted":     strings.ReplaceAll(with("\t"), `"`, ""),
		"spaces":       with(", "),
		"trailing":     strings.ReplaceAll(with(","), "\n", ",,,,,\n"),
		"fenced":       "```\n" + with(",") + "```",
		"Windows":      "\uFEFF" + strings.ReplaceAll(with(","), "\n", "\r\n"),
		"old Mac":      strings.ReplaceAll(with(","), "\n", "\r"),
		"UTF-16":       utf16,
		"titles":       "Homework 1, week 3, 2027, links;;\nCourse:;Systems;Spring\n;;\n" + with(";"),
		"empty rows":   "\n" + strings.ReplaceAll(with(","), "\n", "\n,,\n\n"),
		"marked again": string(marked.CSV(';')),
	} {
		if rows, _ := t.mark(file); !slices.EqualFunc(rows, want, slices.Equal) {
			t.Errorf("%s: %q", name, rows)
		}
	}
	rows, _ := t.mark("s1,\"never closed\ns2," + t.link("s2") + "\ns3,<a href=\"" + t.link("s3") + "\">mine</a>")
	if last := rows[len(rows)-2:]; last[0][2] != "yes" || last[1][2] != "yes" {
		t.Errorf("after a stray quotation mark: %q", rows)
	}
}

func TestWhatTheWholeFileSays(tt *testing.T) {
	t := newTeacher(tt)
	public := t.code(t.Course.Challenge("stop-raft").Solution)
	for _, c := range []struct{ file, outcomes, note string }{
		{"id,link\na," + public + "\nb," + public + "\nc," + t.link("c"), "yes yes yes", "public challenge"},
		{"name,link\nFirst," + t.link("a") + "\nSecond," + t.link("a"), "check check", "No column holds the IDs"},
		{"try,id,link\n1,1," + t.link("1") + "\n1,2," + t.link("2") + "\n1,3," + t.link("1") + "\n1,4," + t.link("4"), "yes yes check yes", `column "id"`},
		{"id,link\na," + t.link("a") + "\na," + t.link("a") + "\nb (late)," + t.link("b"), "yes yes check", "See line 3"},
		{"1007,\n1008,\"sorry, no link\"\n1009," + t.link("1009"), "no no yes", `column "1"`},
		{"ID,\na," + t.link("a"), "yes", `column "ID"`},
		{"Matrikel,Abgabe\n1007,krank\n1009," + t.link("1009"), "no yes", `column "Matrikel"`},
		{"id,Paste a link like " + t.link("x") + "\na," + t.link("a"), "yes", `column "id"`},
		{"Student a," + t.link("student a") + "\nStudent b," + t.link("student b"), "yes yes", `column "1"`},
		{"a," + t.link("a") + "\nb," + t.code(t.variant("lose-a-write", "b").Solution), "yes yes", "lose-a-write (1), stop-raft (1)"},
	} {
		rows, notes := t.mark(c.file)
		var outcomes []string
		for _, row := range rows[1:] {
			outcomes = append(outcomes, row[len(row)-3])
		}
		if strings.Join(outcomes, " ") != c.outcomes || !strings.Contains(notes, c.note) {
			t.Errorf("got %v and %q, want %s and %q", outcomes, notes, c.outcomes, c.note)
		}
	}
	t.Challenge = "lose-a-write"
	both := t.link("b") + " " + address("lose-a-write", "b", t.code(t.variant("lose-a-write", "b").Solution))
	t.expect([][3]string{{"a", t.link("a"), "no||The link is for stop-raft, not for lose-a-write."}, {"b", both, "yes|2|"}})
}

func TestRefusalsNameTheirCause(tt *testing.T) {
	t := newTeacher(tt)
	for want, file := range map[string]string{
		"line 2: this is not text in UTF-8": "id,link\n\xd1\xa7\xba\xc5," + t.link("a"),
		"no cell holds":                     "id,link\na,b",
		"limit of 4 MB":                     strings.Repeat("a", homework.MaxBytes+1),
		"limit of 10000 rows":               strings.Repeat("a\n", homework.MaxRows+2),
		"limit of 200 columns":              strings.Repeat("a,", homework.MaxColumns) + "a\n" + t.link("a"),
	} {
		if _, err := t.Mark(t.Context(), []byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAPanicSpoilsOneRow(tt *testing.T) {
	t := newTeacher(tt)
	other := address("worst-case", "b", t.code(t.variant("worst-case", "b").Solution))
	faulty := *t.Course.Challenge("worst-case").Scene.Run[0].Protocol
	faulty.NewModel = func(*engine.Sim) engine.Model { panic("a fault") }
	t.Protocols = append(scenario.Protocols{&faulty}, t.Protocols...)
	t.expect([][3]string{{"b", other, "check||The replay hit a fault"}, {"a", t.link("a"), passed}})
}

func TestNoRowFailsForWantOfTime(tt *testing.T) {
	t := newTeacher(tt)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if marked, err := t.Mark(ctx, []byte("a,"+t.link("a"))); err != nil || marked.Marks[0].Outcome != homework.Check {
		t.Errorf("%+v, %v", marked, err)
	}
	if variant := t.variant("stop-raft", "a"); variant.JudgeWithin(ctx, variant.Solution).At != 0 {
		t.Error("the judge played on")
	}
}

func FuzzMark(f *testing.F) {
	t := newTeacher(f)
	f.Add("id,link\na," + t.link("a") + "\n")
	f.Add("\uFEFFTitle\r\n\r\nid;text\r\n=a;\"<a href=\"\"" + t.link("a") + "\"\">x</a>\"\r\n\"b;" + t.solved("b"))
	f.Fuzz(func(tt *testing.T, file string) {
		marked, err := t.Mark(tt.Context(), []byte(file))
		if err != nil {
			return
		}
		rows := readBack(tt, marked)
		if len(rows) != 1+len(marked.Marks) {
			tt.Errorf("%d rows for %d marks", len(rows), len(marked.Marks))
		}
		for _, cell := range slices.Concat(rows...) {
			if strings.IndexAny(cell, "=+-@") == 0 {
				tt.Errorf("%q is a formula", cell)
			}
		}
		for _, mark := range marked.Marks {
			if mark.Outcome == "" || mark.Reason.Key == "reason.panic" {
				tt.Errorf("line %d: %+v", mark.Line, mark)
			}
		}
	})
}

// BenchmarkMark marks 1,000 students, of whom one in ten hands in the near miss.
func BenchmarkMark(b *testing.B) {
	for _, slug := range []string{"stop-raft", "odown-without-failover", "cap-the-loss"} {
		b.Run(slug, func(b *testing.B) {
			t := newTeacher(b)
			const students = 1000
			file := []byte("id,link\n")
			for i := range students {
				id := fmt.Sprint(20270000 + i)
				variant := t.variant(slug, id)
				run := variant.Solution
				if i%10 == 0 {
					run = variant.NearMiss
				}
				file = fmt.Appendf(file, "%s,%s\n", id, address(slug, id, t.code(run)))
			}
			for b.Loop() {
				if marked, err := t.Mark(b.Context(), file); err != nil || !strings.Contains(marked.Summary(), "900 solved, 100 not") {
					b.Fatal(marked.Summary(), err)
				}
			}
		})
	}
}
