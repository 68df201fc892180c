import { boot, site, t } from "../boot";
import { jittered, type Question } from "../socket";
import type { CourseReply, CourseRequest, Reply } from "../wire";

export type Answered = CourseReply & { error?: string };

/** How long a request may take, in milliseconds. A server answers or refuses sooner than this, however busy it is (docs/limits.md). */
const DEADLINE = 20_000;

/** The course uses plain HTTP, which works where sockets are blocked. A busy server is asked again after the wait that it names. */
async function post(question: Question): Promise<Reply> {
  const request = { method: "POST", body: JSON.stringify(question), signal: AbortSignal.timeout(DEADLINE) };
  const response = await fetch(`${site}/course?lang=${boot.lang}`, request);
  const reply: Reply = await response.json();
  if (!reply.retry) return reply;
  await new Promise((wake) => setTimeout(wake, jittered(reply.retry ?? 0)));
  return post(question);
}

/** Asks the server, or what stands in for it. A failure comes back as the reply's error. */
export async function send(question: Question): Promise<Reply> {
  try {
    return await (window.standalone?.ask(question) ?? post(question));
  } catch {
    return { id: 0, error: t("course.offline") };
  }
}

export async function ask(course: CourseRequest, link?: string): Promise<Answered> {
  const reply = await send({ op: "course", course, link });
  return { ...reply.course, error: reply.error };
}
