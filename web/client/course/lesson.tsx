import { type JSX, render } from "preact";
import { t } from "../boot";
import { announce } from "../embed/results";
import type { Progress } from "./progress";
import { lessonProgress, type SavedLesson, stepsDone } from "./saved";

/** A link of the bar at the top of a lesson. */
interface PlaceLink {
  id: string;
  name: string;
  element: HTMLAnchorElement;
}

function Skipped({ links, steps }: { links: PlaceLink[]; steps: string[] }): JSX.Element {
  return (
    <div class="notice skipped">
      <p>{t("progress.unfinished")}</p>
      <ol>
        {links.map(({ id, name, element }) => (
          <li key={id} value={steps.indexOf(id) + 1}>
            <a href={element.href}>{name}</a>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** Records that a place of a lesson is open, and shows which steps were done or skipped. Returns a function that records this step as done. */
export function openLesson(head: HTMLElement, progress: Progress): () => void {
  const { of: slug = "", place = "", last } = head.dataset;
  const atEnd = last !== undefined;
  const links = [...head.querySelectorAll<HTMLAnchorElement>("[data-to]")].map(
    (element): PlaceLink => ({ id: element.dataset.to ?? "", name: element.title, element }),
  );
  const places = links.map(({ id }) => id);

  const show = (): void => {
    const { steps, done, skipped } = lessonProgress(progress.read().lessons[slug], places);
    for (const { id, name, element } of links.filter((link) => steps.includes(link.id))) {
      let state = "ahead";
      if (done.includes(id)) state = "done";
      else if (skipped.includes(id)) state = "skipped";
      element.dataset.state = state;
      element.title = state === "ahead" ? name : t(`progress.step-${state}`, { name });
      element.setAttribute("aria-label", element.title);
    }
    const list = document.querySelector("[data-skipped]");
    const missing = links.filter(({ id }) => skipped.includes(id));
    if (list) render(missing.length ? <Skipped links={missing} steps={steps} /> : null, list);
  };
  const record = (justDone: string[]): void => {
    progress.update((saved) => {
      const before = saved.lessons[slug];
      const done = [...new Set([...stepsDone(before, places), ...justDone])];
      const lesson: SavedLesson = { place, at: Date.now(), finished: !!before?.finished, done, ended: atEnd || before?.ended };
      saved.lessons[slug] = { ...lesson, finished: lessonProgress(lesson, places).finished };
      saved.last = slug;
    });
    show();
  };

  record([]);
  // Back can restore this page from before other steps were done, and it is then the learner's place again.
  addEventListener("pageshow", ({ persisted }) => persisted && record([]));
  if (atEnd) {
    const { steps, done, skipped } = lessonProgress(progress.read().lessons[slug], places);
    announce("complete", {
      item: `lessons/${slug}`,
      done: done.length,
      total: steps.length,
      skipped: skipped.filter((id) => id !== place),
    });
  }
  return () => record([place]);
}
