import { boot, site, t } from "../boot";
import { jittered, type Question } from "../socket";
import type { CourseReply, CourseRequest, Reply } from "../wire";

export type Answered = CourseReply & { error?: string };

/** Plain HTTP works where sockets are blocked. */
async function post(question: Question): Promise<Reply> {
  const response = await fetch(`${site}/course?lang=${boot.lang}`, { method: "POST", body: JSON.stringify(question) });
  const reply: Reply = await response.json();
  if (!reply.retry) return reply;
  await new Promise((wake) => setTimeout(wake, jittered(reply.retry ?? 0)));
  return post(question);
}

export async function ask(course: CourseRequest, link?: string): Promise<Answered> {
  try {
    const question = { op: "course", course, link };
    const reply = await (window.standalone?.ask(question) ?? post(question));
    return { ...reply.course, error: reply.error };
  } catch {
    return { error: t("course.offline") };
  }
}
