// Makes a page a good guest in a frame. It runs before the page is drawn, so the theme does not flash.
import { followHeight } from "../embed/height";
import { keepCourseInFrame } from "../embed/links";
import { CONTROLS } from "../embed/options";
import { followResults } from "../embed/results";
import { showTrouble } from "../trouble";

const asked = new URLSearchParams(location.search.toLowerCase());
const shown = asked.get("controls")?.split(/[\s,]+/) ?? CONTROLS;
document.documentElement.dataset.theme = asked.get("theme") ?? "";
document.documentElement.dataset.without = CONTROLS.filter((control) => !shown.includes(control)).join(" ");

const tell = (subject: string, body: object): void => parent.postMessage({ subject, ...body }, "*");

// This file is SITE/static/VERSION/dist/embed.js.
keepCourseInFrame(new URL("../../..", (document.currentScript as HTMLScriptElement).src).href.slice(0, -1));
followResults((outcome, result) => tell(`quorumlab.${outcome}`, { result }));

addEventListener("DOMContentLoaded", () => {
  if (origin === "null" && location.protocol !== "file:") showTrouble("sandbox");
  followHeight((height) => tell("lti.frameResize", { height }));
});

// A sandbox without allow-forms never fires submit. Enter in a field clicks the button too.
addEventListener("click", (event) => {
  const button = (event.target as Element).closest("button");
  if (button?.type !== "submit" || !button.form) return;
  event.preventDefault();
  if (button.form.reportValidity()) button.form.dispatchEvent(new SubmitEvent("submit", { bubbles: true, cancelable: true }));
});
