import type { Store } from "../course/progress";

/**
 * The tab's storage for one learner's work in hand (course/memory.ts), which is too large for the learning platform.
 * A learner who starts the package afresh does not find the work of their earlier attempt.
 */
export function workStore(learner: string, afresh: boolean): Store {
  const name = `quorumlab.scorm ${location.pathname} ${learner}`;
  let work: Record<string, string> = {};
  try {
    if (afresh) sessionStorage.removeItem(name);
    work = JSON.parse(sessionStorage.getItem(name) ?? "{}");
  } catch {
    // Where storage is blocked, the work lasts until the package is closed or reloaded.
  }
  return {
    getItem: (key) => work[key] ?? null,
    setItem(key, text) {
      work[key] = text;
      sessionStorage.setItem(name, JSON.stringify(work));
    },
  };
}
