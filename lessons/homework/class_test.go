package homework_test

import (
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"quorumlab/engine"
	"quorumlab/engine/live"
	"quorumlab/engine/scenario"
	"quorumlab/lessons"
	"quorumlab/lessons/homework"
	"quorumlab/lessons/source"
)

// played is a challenge's solution as the page makes it: move by move, after a wrong one that was taken back.
func (t teacher) played(c *lessons.Challenge) live.Run {
	player := live.NewPlayer(c.Scene.Run)
	moves := c.Solution[0].Script[len(c.Scene.Run[0].Script):]
	for _, move := range append([]engine.Command{{At: c.Scene.End() + engine.Second, Verb: engine.Heal}}, moves...) {
		if _, err := player.Act(live.Position{At: move.At, Known: -1}, []live.Act{{Command: scenario.FormatCommand(move)}}); err != nil {
			t.Fatal(err)
		}
	}
	return player.Run()
}

func TestEveryChallengePassesAsItsShareLinkOrItsBareCode(tt *testing.T) {
	t := newTeacher(tt)
	var variants, public [][3]string
	for _, c := range t.Course.Challenges {
		run := t.played(t.variant(c.Slug, "s1"))
		if run[0].Duration == c.Scene.End() {
			t.Fatalf("playing %s left its duration alone, so this test tries nothing", c.Slug)
		}
		code, solved := t.code(run), "yes|"+strconv.Itoa(c.Par)+"|Solved "+c.Slug+","
		variants = append(variants,
			[3]string{"s1", code, solved},
			[3]string{"s1", "https://example.edu/lab/" + run[0].Protocol.Name + "?run=" + code + "&t=70ms", solved},
			[3]string{"copier", code, "no||The run's seed is not"})
		public = append(public, [3]string{"s1", t.code(t.played(c)), solved})
		if err := run[0].Set("loss", "1%"); err != nil {
			t.Fatal(err)
		}
		variants = append(variants, [3]string{"s1", t.code(run), "no||The run starts as no challenge does"})
	}
	t.expect(variants)
	t.expect(public)
}

func TestAShareLinkGetsTheSameDoubtsAsAHandedInOne(tt *testing.T) {
	t := newTeacher(tt)
	longer := func(c *engine.Config) { c.Duration *= 3 }
	t.expect([][3]string{
		{"a", t.solved("a", longer), passed},
		{"b", t.solved("b", longer) + "." + t.link("b"), passed},
		{"c", "https://example.edu/lab/raft?run=" + t.solved("c", longer) + " " + t.link("c"), passed},
		{"2.02701E+11", t.solved("202701000123"), "check|3|"},
		{"", t.solved("nameless"), "check|3|"},
		{"Participant 77", t.solved("77"), "check|3|"},
		{"short", t.solved("short", longer, t.moves("60ms kill n1")), "no|1|The run does not reach"},
	})
}

// marks marks a file in which <ID> stands for the link of that student, and returns the outcomes and the notes.
func (t teacher) marks(file string) (outcomes, notes string) {
	t.Helper()
	file = regexp.MustCompile(`<(\w+)>`).ReplaceAllStringFunc(file, func(id string) string { return t.link(strings.Trim(id, "<>")) })
	marked, err := t.Mark(t.Context(), []byte(file))
	if err != nil {
		t.Fatalf("%v in %.200q", err, file)
	}
	again, err := t.Mark(t.Context(), marked.CSV(','))
	if err != nil || string(again.CSV(',')) != string(marked.CSV(',')) {
		t.Errorf("marking again changed %s (%v)", marked.CSV(','), err)
	}
	for _, mark := range marked.Marks {
		outcomes += " " + string(mark.Outcome)
	}
	return strings.TrimSpace(outcomes), strings.Join(marked.Notes(), "\n")
}

func TestCopiersDoNotPassByTheirPartnersID(tt *testing.T) {
	t := newTeacher(tt)
	// Those who handed in their partner's link are the majority.
	const pairs = "\n1001,1002,<1001>\n1002,1001,<1001>\n1003,1004,<1004>\n1005,1006,<1006>"
	for _, c := range []struct{ file, outcomes, note string }{
		{"Student,Partner ID,Link" + pairs, "yes check check check", `column "Student"`},
		{"Partner ID,Student,Link" + pairs, "check yes yes yes", `column "Student"`},
		{"学号,搭档学号,链接" + pairs, "yes check check check", `column "学号"`},
		{"StudentID,Second ID,Link" + pairs, "yes check check check", `column "StudentID"`},
		{"Matrikel,Partner,Abgabe" + pairs, "yes check check check", `column "Matrikel"`},
		{"Student 1,Student 2,Link" + pairs, "check check check check", "Name the column of IDs"},
		{pairs, "check check check check", "Name the column of IDs"},
		{"1001,1002,<1002>\n1002,1001,<1001>", "check check", "Name the column of IDs"},
		{"ID,Other,Link\n1003,1004,<1004>", "check", `column "ID"`},
		{"Student,Partner ID,Link\nAnn Lee,1002,<1002>", "check", "No column holds the IDs"},
		// Another kind of ID, or a group's number, is no rival.
		{"Matrikel,E-Mail,Abgabe\n1001,ann@x.edu,<1001>\n1002,bo@x.edu,<1002>\n1003,cy@x.edu,<cy>", "yes yes check", `column "Matrikel"`},
		{"n/a,-,\n1002,n/a,<1002>", "no yes", `column "1"`},
		{"1,2,<1>\n2,1,<2>\n3,2,<3>", "yes yes yes", `column "1"`},
	} {
		if outcomes, notes := t.marks(c.file); outcomes != c.outcomes || !strings.Contains(notes, c.note) {
			t.Errorf("%q: got %s and %q, want %s and %q", c.file, outcomes, notes, c.outcomes, c.note)
		}
	}
	for _, t.IDColumn = range []string{"1", " student 1"} {
		if outcomes, _ := t.marks("Student 1,Student 2,Link" + pairs); outcomes != "yes check check check" {
			t.Errorf("with the column %q named: %s", t.IDColumn, outcomes)
		}
	}
	if _, err := t.Mark(t.Context(), []byte("id,link\na,"+t.link("a"))); err == nil || !strings.Contains(err.Error(), "it has: id, link") {
		t.Errorf("a column that is not there: %v", err)
	}
}

func TestTheFirstStudentIsNotTakenForAHeader(tt *testing.T) {
	t := newTeacher(tt)
	for _, first := range []string{"ann,", "ann", "ann,sick", `ann,"sorry, no link"`, "ann,no", "ann,it did not run", "张三,没有链接", "s1,-", "1007,see my email"} {
		for _, id := range []string{"bo", "s2"} {
			if outcomes, notes := t.marks(first + "\n" + id + ",<" + id + ">\ncy,<cy>"); outcomes != "no yes yes" || !strings.Contains(notes, "No header") {
				t.Errorf("%q over %s: %s", first, id, outcomes)
			}
		}
	}
	for _, file := range []string{
		"Ann Lee,1007,not submitted,n/a\nBo Li,1008,2027-01-02,<1008>",
		"ann@x.edu,Student Union,no link\nbo@x.edu,Chess,<bo>",
	} {
		if outcomes, _ := t.marks(file); outcomes != "no yes" {
			t.Errorf("%q: %s", file, outcomes)
		}
	}
}

// In each, the first student handed in nothing, and the last the link of the one before.
func TestTheExportsOfLearningPlatforms(tt *testing.T) {
	t := newTeacher(tt)
	const (
		worksheet = "\nParticipant 7,Ann Lee,1001,ann@x.edu,No submission,-,\nParticipant 8,Bo Li,1002,bo@x.edu,Submitted,\"Monday, 4 January 2027\",<1002>" +
			"\nParticipant 9,Cy Wu,1003,cy@x.edu,Submitted,\"Monday, 4 January 2027\",<1002>"
		// The last student typed the ID that the link was made for, but was signed in as themselves.
		google    = "\n2027/01/04 9:00:00,1001@x.edu,1001,\n2027/01/04 9:01:00,1002@x.edu,1002,<1002>\n2027/01/04 9:02:00,1003@x.edu,1002,<1002>\n2027/01/04 9:03:00,me@y.org,1004,<1004>"
		microsoft = "\n1,1/4/27 9:00,1/4/27 9:01,ann@x.edu,Ann Lee,1001,\n2,1/4/27 9:00,1/4/27 9:01,bo@x.edu,Bo Li,1002,<1002>\n3,1/4/27 9:00,1/4/27 9:01,cy@x.edu,Cy Wu,1002,<1002>"
	)
	for _, c := range []struct{ file, outcomes, column string }{
		{"Identifier,Full name,ID number,Email address,Status,Last modified (submission),Online text" + worksheet, "no yes no", "ID number"},
		{"识别码,全名,学号,电子邮件地址,状态,最后修改,在线文本" + worksheet, "no yes no", "学号"},
		{"Last name,First name,Email address,Grade/10.00,Response 1\nLee,Ann,ann@x.edu,0,-\nLi,Bo,bo@x.edu,0,<bo>\nWu,Cy,cy@x.edu,0,<bo>", "no yes no", "Email address"},
		{"name,id,sis_id,section,attempt,101: Paste your link,1.0,score\nAnn Lee,5001,1001,A,1,,0.0,0\nBo Li,5002,1002,A,1,<1002>,1.0,1\nCy Wu,5003,1003,A,1,<1002>,1.0,1", "no yes no", "sis_id"},
		{"Timestamp,Username,Your student ID,Your link" + google, "no yes check yes", "Your student ID"},
		{"时间戳记,电子邮件地址,请填写你的学号：,作业链接" + google, "no yes check yes", "请填写你的学号："},
		{"ID,Start time,Completion time,Email,Name,Which is your number?,Paste the link" + microsoft, "no check check", "Which is your number?"},
		{"ID,开始时间,完成时间,电子邮件,名称,学号,链接" + microsoft, "no check check", "学号"},
	} {
		if outcomes, notes := t.marks(c.file); outcomes != c.outcomes || !strings.Contains(notes, `column "`+c.column+`"`) {
			t.Errorf("%.40q: got %s and %q, want %s and %q", c.file, outcomes, notes, c.outcomes, c.column)
		}
	}
}

func TestNobodyFailsForATypoInTheChallenge(tt *testing.T) {
	t := newTeacher(tt)
	cases := [][3]string{
		{"a", t.link("a"), "check||The link may be for a challenge that is left out"},
		{"b", t.solved("b"), "check||The link may be for a challenge that is left out"},
		{"c", t.code(t.variant("lose-a-write", "c").Solution), "yes|2|"},
	}
	t.Course, _ = t.Course.With(t.Protocols, source.Tree{Name: "own", FS: fstest.MapFS{"stop-raft/challenge.yaml": {Data: []byte("run: [")}}})
	t.expect(cases)
	t.Challenge = "stop-raft"
	if err := t.Check(); err == nil || !strings.Contains(err.Error(), "challenge.yaml:1") {
		t.Error(err)
	}
}

func TestOneSeparatorsLimitsDoNotRefuseAnothersFile(tt *testing.T) {
	t := newTeacher(tt)
	essay := `"` + strings.Repeat("First, this; then that.\n", homework.MaxRows) + `<a>"`
	if outcomes, _ := t.marks("id,text\na," + essay + "\nb,<b>"); outcomes != "yes yes" {
		t.Error(outcomes)
	}
}

func TestMemoryIsInProportionToTheFile(tt *testing.T) {
	t := newTeacher(tt)
	for _, c := range [][2]string{{"", ","}, {"a", ","}, {`a"`, ","}, {"", "a,"}, {"", "\"\"\n"}, {"", "\"\n"}, {"", "\r"}, {"a", ",;\t|"}} {
		file := []byte(c[0] + strings.Repeat(c[1], (homework.MaxBytes-2)/len(c[1])))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := t.Mark(t.Context(), file)
		runtime.ReadMemStats(&after)
		if spent := after.TotalAlloc - before.TotalAlloc; err == nil || spent > 8*homework.MaxBytes {
			t.Errorf("%q: %d MB allocated, and %v", c, spent>>20, err)
		}
	}
}
