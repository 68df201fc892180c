package templates

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"
	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"quorumlab/engine"
	"quorumlab/engine/text"
	"quorumlab/lessons"
	"quorumlab/lessons/markup"
	"quorumlab/lessons/source"
	"quorumlab/quizzes"
	"quorumlab/web/api"
	"quorumlab/web/api/coursework"
)

// CoursePage is a page of the course, with the run beside its text.
type CoursePage struct {
	Page
	Course *lessons.Course
	Figure *coursework.Figure
}

func (p CoursePage) opening() *api.Opening {
	if p.Figure == nil {
		return nil
	}
	return &p.Figure.Opening
}

// html shows what the Markdown renderer made, which lets no raw HTML through.
func (p Page) html(rendered string) templ.Component { return templ.Raw(p.rebased(rendered)) }

// rebased points the links and images of rendered Markdown at this copy of the site.
func (p Page) rebased(rendered string) string {
	linked := markup.Rebase(rendered, func(path string) string { return string(p.Href(path)) })
	return markup.RebaseImages(linked, p.Base)
}

func (p CoursePage) title(t source.Text) templ.Component {
	return p.html(markup.Inline(t.In(p.Lang).Title))
}

func (p CoursePage) body(t source.Text) templ.Component {
	return p.html(markup.HTML(t.In(p.Lang).Body))
}

func (p CoursePage) plain(t source.Text) string { return markup.Plain(t.In(p.Lang).Title) }

// lang is the language that a text is shown in, which for a teacher's own may not be the page's.
func (p CoursePage) lang(t source.Text) string {
	lang := t.In(p.Lang).Lang
	return cmp.Or(Words[lang]["language.tag"], lang)
}

// terms is the glossary in the order of the page's language.
func (p CoursePage) terms() []*lessons.Entry {
	collator := collate.New(language.Make(p.Lang), collate.IgnoreCase)
	return slices.SortedFunc(slices.Values(p.Course.Glossary), func(a, b *lessons.Entry) int {
		return collator.CompareString(strings.Trim(a.Text.In(p.Lang).Title, "`"), strings.Trim(b.Text.In(p.Lang).Title, "`"))
	})
}

// QuizItems names each of a quiz's questions for the api.
func QuizItems(quiz *quizzes.Quiz) []string {
	items := make([]string, len(quiz.Questions))
	for i, q := range quiz.Questions {
		items[i] = "quizzes/" + quiz.Slug + "/" + q.ID
	}
	return items
}

// ScoredItems is the QuizItems that count toward a score. Those that learners assess themselves do not.
func ScoredItems(quiz *quizzes.Quiz) (items []string) {
	for i, item := range QuizItems(quiz) {
		if !quiz.Questions[i].SelfAssessed {
			items = append(items, item)
		}
	}
	return items
}

func scoredList(of ...*quizzes.Quiz) string {
	var items []string
	for _, quiz := range of {
		items = append(items, ScoredItems(quiz)...)
	}
	return strings.Join(items, " ")
}

func itemList(of ...*quizzes.Quiz) string {
	var items []string
	for _, quiz := range of {
		items = append(items, QuizItems(quiz)...)
	}
	return strings.Join(items, " ")
}

// after is the item that follows another, or nil.
func after[T any](items []*T, item *T) *T {
	if i := slices.Index(items, item); i+1 < len(items) {
		return items[i+1]
	}
	return nil
}

// numbered is what stands before a lesson's title.
func numbered(lesson *lessons.Lesson) string {
	if lesson.Number == 0 {
		return ""
	}
	return strconv.Itoa(lesson.Number) + ". "
}

// LessonView is a lesson, open at one place.
type LessonView struct {
	*lessons.Lesson
	Places      []string
	Current     string
	Predictions map[string]*coursework.PosedQuestion
	Questions   []*coursework.PosedQuestion
}

// NewLessonView opens a lesson at a place, or else at its first step.
func NewLessonView(p CoursePage, lesson *lessons.Lesson, place string) (v LessonView, found bool) {
	v = LessonView{Lesson: lesson, Current: cmp.Or(place, lesson.Steps[0].ID), Predictions: map[string]*coursework.PosedQuestion{}}
	v.Places = p.Course.Places(lesson)
	return v, slices.Contains(v.Places, v.Current)
}

// lessonOutline tells the page's script a lesson's places, for showing and merging progress.
type lessonOutline struct {
	Slug   string   `json:"slug"`
	Places []string `json:"places"`
}

func (p CoursePage) outline() []lessonOutline {
	outline := make([]lessonOutline, len(p.Course.Lessons))
	for i, lesson := range p.Course.Lessons {
		outline[i] = lessonOutline{lesson.Slug, p.Course.Places(lesson)}
	}
	return outline
}

// afterSteps reports whether the current place is the first that follows the steps.
func (v LessonView) afterSteps() bool { return slices.Index(v.Places, v.Current) == len(v.Steps) }

// Item names a place for the api. With a slash in front it is the place's path.
func (v LessonView) Item(place string) string { return "lessons/" + v.Slug + "/" + place }

// neighbour is the place so many after the current one, or "".
func (v LessonView) neighbour(offset int) string {
	if i := slices.Index(v.Places, v.Current) + offset; i >= 0 && i < len(v.Places) {
		return v.Places[i]
	}
	return ""
}

func (v LessonView) name(p CoursePage, place string) string {
	if v.Step(place) == nil {
		return cmp.Or(p.plain(v.Text.Part(place)), p.Say("lesson."+place))
	}
	return p.plain(v.Text.Part(place))
}

func (v LessonView) where(p CoursePage) string {
	if v.Step(v.Current) == nil {
		return p.Say("lesson." + v.Current)
	}
	return p.Say("lesson.step", "n", slices.Index(v.Places, v.Current)+1, "total", len(v.Steps))
}

// Playlist is what a step's page asks about its run.
func (v LessonView) Playlist(step *lessons.Step) (list Playlist) {
	if len(step.Conditions) > 0 {
		list.Task = v.Item(step.ID)
	}
	if step.Waits {
		list.Pause = step.Pause
	}
	return list
}

// pauseOf is where the figure waits for a prediction, or "".
func pauseOf(step *lessons.Step) string {
	if !step.Waits {
		return ""
	}
	return strconv.FormatInt(int64(step.Pause), 10)
}

// rules states everything besides its conditions that a challenge's judge checks.
func rules(p CoursePage, c *lessons.Challenge) []string {
	code := func(words []string) []string {
		return strings.Split("`"+strings.Join(words, "`\n`")+"`", "\n")
	}
	var stated []string
	if c.Hold > 0 {
		stated = append(stated, p.Say("challenge.hold", "time", c.Hold))
	}
	stated = append(stated, p.Say("challenge.verbs", "verbs", code(c.Rules.Verbs)))
	if slices.Contains(c.Rules.Verbs, string(engine.Pause)) {
		stated = append(stated, p.Say("challenge.pause"))
	}
	if c.Rules.Settings != nil {
		stated = append(stated, p.Say("challenge.settings", "settings", code(c.Rules.Settings)))
	}
	if c.Rules.Spare != nil {
		stated = append(stated, p.Say("challenge.spare", "nodes", code(c.Rules.Spare)))
	}
	if c.Rules.Most > 0 {
		stated = append(stated, p.Say("challenge.most", "count", c.Rules.Most))
	}
	return append(stated, p.Say("challenge.patience", "time", c.Scene.End()-c.Scene.Start))
}

// CourseWords is the catalog of the course's pages.
var CourseWords = text.Catalogs{text.English: courseEnglish, text.Chinese: courseChinese}
