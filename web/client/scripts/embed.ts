// Makes a page a good guest in a frame. It runs before the page is drawn, so the theme does not flash.
import { followHeight } from "../embed/height";
import { keepCourseInFrame } from "../embed/links";
import { CONTROLS, FOR_TASKS } from "../embed/options";
import { followResults } from "../embed/results";
import { showTrouble } from "../trouble";

const asked = new URLSearchParams(location.search.toLowerCase());
const shown = asked.get("controls")?.split(/[\s,]+/) ?? CONTROLS;
document.documentElement.dataset.theme = asked.get("theme") ?? "";

const tell = (subject: string, body: object): void => parent.postMessage({ subject, ...body }, "*");

// This file is SITE/static/VERSION/dist/embed.js.
const site = new URL("../../..", (document.currentScript as HTMLScriptElement).src).href.slice(0, -1);
keepCourseInFrame(site);
followResults((outcome, result) => tell(`quorumlab.${outcome}`, { result }));

// This comes when the page has been read, and before its own script draws the controls.
document.addEventListener("readystatechange", () => {
  const needed = document.querySelector("[data-task]") ? FOR_TASKS : [];
  document.documentElement.dataset.without = CONTROLS.filter((control) => ![...shown, ...needed].includes(control)).join(" ");
});

addEventListener("DOMContentLoaded", () => {
  // A tall frame's Next is far below the next step's top.
  const followed = (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming).type === "navigate";
  if (followed && document.referrer.startsWith(`${site}/embed/`))
    document.getElementById("top")?.scrollIntoView({ block: "nearest" });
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
