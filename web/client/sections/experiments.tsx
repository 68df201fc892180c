import { render } from "preact";
import { boot } from "../boot";
import { Answer } from "../experiments/Answer";
import { Form } from "../experiments/Form";
import { Question } from "../experiments/question";
import { startMasthead } from "../masthead";
import type { ExperimentForm } from "../wire";

startMasthead();

const inputs = document.querySelector<HTMLElement>("[data-question]");
const answer = document.querySelector<HTMLElement>("[data-answer]");
const form = window.standalone ? (await window.standalone.start())?.form : boot.form;
if (inputs && answer && form) {
  let drawn: ExperimentForm | undefined;
  answer.replaceChildren();
  new Question(form, (question) => {
    render(<Answer question={question} />, answer);
    // Drawing the form again would undo what is being typed in it.
    if (drawn !== question.form) render(<Form question={question} />, inputs);
    drawn = question.form;
  });
}
