import { render } from "preact";
import { boot } from "../boot";
import { Answer } from "../experiments/Answer";
import { Form } from "../experiments/Form";
import { Inquiry } from "../experiments/inquiry";
import { startMasthead } from "../masthead";

startMasthead();

const question = document.querySelector<HTMLElement>("[data-question]");
const answer = document.querySelector<HTMLElement>("[data-answer]");
const form = window.standalone ? (await window.standalone.start())?.form : boot.form;
if (question && answer && form) {
  const inquiry = new Inquiry(() => render(<Answer inquiry={inquiry} />, answer));
  answer.replaceChildren();
  inquiry.start(form.plan);
  render(<Form first={form} inquiry={inquiry} />, question);
}
