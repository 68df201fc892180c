package lessons

import (
	"errors"

	"quorumlab/engine/scenario"
	"quorumlab/lessons/source"
)

// Judged lists the folders of all that has a task to judge or a question to grade.
func (c *Course) Judged() (folders []source.Folder) {
	for _, lesson := range c.Lessons {
		folders = append(folders, lesson.Folder)
	}
	for _, challenge := range c.Challenges {
		folders = append(folders, challenge.Folder)
	}
	for _, quiz := range c.Quizzes {
		folders = append(folders, quiz.Folder)
	}
	return folders
}

// Assemble makes a course of folders that were read elsewhere.
func Assemble(protocols scenario.Protocols, folders []source.Folder) (*Course, error) {
	c := &Course{}
	var problems []error
	for _, f := range folders {
		problems = append(problems, c.add(protocols, f)...)
	}
	return c, errors.Join(problems...)
}
