import type { Question } from "../socket";
import type { Exchange, Reply } from "../wire";

/** All that decides the answer to the kinds of request that are recorded. */
function keyOf({ op, link, address, course, position }: Question): string {
  const { speed = 0, routine = false, focus = "", tables = false } = position?.view ?? {};
  // A recorded seek brings the whole history, so it does not matter how much of that the page holds.
  const known = op === "seek" ? undefined : position?.known;
  const subject = [link, address, course?.op, course?.item, course?.student];
  return JSON.stringify([op, subject, position?.at, known, speed, routine, focus, tables]);
}

/** The answers that the engine gave at export time to what this page asks while its reader only watches (web/export/recording.go). */
export class Recording {
  private readonly replies: Map<string, Reply>;

  constructor(exchanges: Exchange[]) {
    this.replies = new Map(exchanges.map(({ request, reply }) => [keyOf(request), reply]));
  }

  replyTo(question: Question): Reply | undefined {
    return this.replies.get(keyOf(question));
  }
}
