import { boot, site } from "./boot";
import type { Reply, Request } from "./wire";

export type Question = Omit<Request, "id">;

/** The server speaks every 20 s, so a longer silence is a dead connection. */
const SILENCE = 45_000;
const FIRST_RETRY = 250;
const LONGEST_RETRY = 3000;
/** The count of failures from which a page shows their cause. */
const NOTICED = 2;

/** At least this long. A whole lecture hall may have been refused at the same instant. */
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
  /** For the silence of an open connection, or the next attempt at one. */
  private timer?: number;

  constructor(
    private onStatus: () => void,
    private path = "/ws",
  ) {
    if (!window.standalone) this.connect();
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
    if (this.ws) this.ws.onclose = this.ws.onmessage = null;
    this.ws?.close();
  }

  private send(id: number, question: Question): void {
    // The link can be long, and a run that plays on asks every second.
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
    this.watch();
    ws.onopen = () => {
      for (const [id, { question }] of this.waiting) this.send(id, question);
      if (!this.waiting.size) this.setStatus(0, "");
    };
    ws.onmessage = (message: MessageEvent<string>) => {
      const reply: Reply = JSON.parse(message.data);
      this.watch();
      if (reply.bye) {
        this.bye = reply.bye;
        this.drop();
        return;
      }
      // A server that has waited or refused may not have kept the link.
      if (reply.retry || !reply.id) this.sentLink = undefined;
      if (reply.retry) {
        this.setStatus(Math.min(this.failures + 1, NOTICED), reply.error ?? "");
        setTimeout(() => this.ws === ws && this.retry(reply), jittered(reply.retry));
        return;
      }
      this.setStatus(0, "");
      this.onMessage?.(reply);
      this.settle(reply);
    };
    ws.onclose = () => this.drop();
  }

  private settle(reply: Reply): void {
    this.waiting.get(reply.id)?.answer(reply);
    this.waiting.delete(reply.id);
  }

  /** Asks again after a refusal that has run out. A frame may be stale by then, so its player decides. */
  private retry(refusal: Reply): void {
    const question = this.waiting.get(refusal.id)?.question;
    if (question && question.op !== "play") this.send(refusal.id, question);
    else this.settle({ id: refusal.id });
  }

  private watch(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.drop(), SILENCE);
  }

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
