import { boot, site, t } from "./boot";
import type { Reply, Request } from "./wire";

export type Question = Omit<Request, "id">;

/** The server speaks every 20 s, so a longer silence is a dead connection. */
const SILENCE = 45_000;
const FIRST_RETRY = 250;
const LONGEST_RETRY = 3000;
/** A full server accepts a connection only to say goodbye, so one with nothing to answer must last this long to count as working. */
const PROBATION = 1000;
/** The count of failures from which a page shows their cause. */
const SHOWN_FAILURES = 2;
/** After this many failed attempts, the network is more likely at fault than a restart. */
const PERSISTENT = 5;

/** Lengthens a wait by up to as much again, so that pages that were refused together do not all come back together. */
export const jittered = (wait: number): number => wait * (1 + Math.random());

/**
 * The connection to the server. Every request stands alone, so after a drop the
 * unanswered ones are simply sent again.
 */
export class Socket {
  /** Attempts that have failed since the last answer. */
  failures = 0;
  /** Why the server last hung up, or asked for a wait. */
  bye = "";
  /** Hears every message, also those that answer nothing. */
  onMessage?: (message: Reply) => void;
  private ws?: WebSocket;
  private nextId = 1;
  private waiting = new Map<number, { question: Question; answer: (reply: Reply) => void }>();
  private sentLink?: string;
  /** While connected, it times the server's silence. Otherwise it times the next attempt to connect. */
  private timer?: number;

  constructor(
    private onStatus: () => void,
    /** With an empty path it never connects, for a player that asks in another way. */
    private path = "/ws",
  ) {
    if (path && !window.standalone) this.connect();
  }

  /** What to tell the visitor about the connection. It is empty while all is well, and after a single failure. */
  get problem(): string {
    if (this.failures < SHOWN_FAILURES) return "";
    if (this.failures >= PERSISTENT) return t("socket.blocked");
    return this.bye || t("socket.reconnecting");
  }

  ask(question: Question): Promise<Reply> {
    if (window.standalone) return window.standalone.ask(question);
    return new Promise((answer) => {
      const id = this.nextId++;
      this.waiting.set(id, { question, answer });
      if (this.ws?.readyState === WebSocket.OPEN) this.send(id, question);
    });
  }

  /** Hangs up, and does not try again. */
  close(): void {
    clearTimeout(this.timer);
    if (!this.ws) return;
    this.ws.onclose = null;
    this.ws.onmessage = null;
    this.ws.close();
  }

  private send(id: number, question: Question): void {
    // The link can be long and a playing run asks every second, so the server remembers the link of the last frame.
    const repeated = question.op === "play" && question.link === this.sentLink;
    this.sentLink = question.op === "play" ? question.link : undefined;
    this.ws?.send(JSON.stringify({ id, ...question, link: repeated ? undefined : question.link }));
  }

  /** Opens a new connection, in place of any that there is. */
  connect(): void {
    this.close();
    const ws = new WebSocket(`${site.replace(/^http/, "ws")}${this.path}?lang=${boot.lang}`);
    this.ws = ws;
    this.sentLink = undefined;
    this.expectMessage();
    ws.onopen = () => {
      for (const [id, { question }] of this.waiting) this.send(id, question);
      setTimeout(() => {
        if (ws.readyState === WebSocket.OPEN && !this.waiting.size) this.setStatus(0, "");
      }, PROBATION);
    };
    ws.onmessage = (message: MessageEvent<string>) => {
      const reply: Reply = JSON.parse(message.data);
      this.expectMessage();
      if (reply.bye) {
        this.bye = reply.bye;
        this.drop();
        return;
      }
      // A server that has waited or refused may not have kept the link.
      if (reply.retry || !reply.id) this.sentLink = undefined;
      if (reply.retry) {
        this.setStatus(Math.min(this.failures + 1, SHOWN_FAILURES), reply.error ?? "");
        setTimeout(() => this.ws === ws && this.retry(reply), jittered(reply.retry));
        return;
      }
      this.setStatus(0, "");
      // The redraw that onMessage asks for must come first, or it would find the player halfway through a change of run.
      try {
        this.onMessage?.(reply);
      } finally {
        this.settle(reply);
      }
    };
    ws.onclose = () => this.drop();
  }

  private settle(reply: Reply): void {
    this.waiting.get(reply.id)?.answer(reply);
    this.waiting.delete(reply.id);
  }

  /** Sends a refused request again. One for a frame or the story may be stale by then, so it gets an empty reply and is asked anew. */
  private retry(refusal: Reply): void {
    const question = this.waiting.get(refusal.id)?.question;
    if (question && question.op !== "play" && question.op !== "story") this.send(refusal.id, question);
    else this.settle({ id: refusal.id });
  }

  /** Drops the connection unless a message comes in time. */
  private expectMessage(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.drop(), SILENCE);
  }

  /** Hangs up and tries again, after a wait that doubles with each failure. */
  private drop(): void {
    this.close();
    const wait = jittered(Math.min(LONGEST_RETRY, FIRST_RETRY * 2 ** this.failures) / 2);
    this.timer = setTimeout(() => this.connect(), wait);
    this.setStatus(this.failures + 1, this.bye);
  }

  private setStatus(failures: number, bye: string): void {
    if (failures === this.failures) return;
    this.failures = failures;
    this.bye = bye;
    this.onStatus();
  }
}
