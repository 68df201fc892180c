import { boot, site } from "../boot";
import type { Question } from "../socket";
import type { Act, Download, ExportBoot, Reply } from "../wire";
import { type EngineState, FOR_THE_RUN, onRetry, showProgress, showState } from "./notice";
import { Recording } from "./recording";

/** The worker's first message. Every later one is a request, as the socket would carry it. */
export interface WorkerSetup {
  lang: string;
  recording?: Download;
  engine: Download;
  course?: Download;
}

/** What the worker sends besides replies, which are strings. */
export type WorkerNews = { kind: "recording"; json: string } | { kind: "progress"; share: number } | { kind: "ready" | "failed" };

interface Asked {
  question: Question;
  answer: (reply: Reply) => void;
}

/**
 * The WebAssembly in its worker, which answers in the order in which it was asked. Until it is ready, the page's
 * recording answers what it can. Every other request waits, even through a failed download, and is then sent once.
 */
export class Engine {
  private state: EngineState = "idle";
  private worker?: Worker;
  private recording?: Recording;
  private unanswered: Asked[] = [];
  /** The latest command that was given before the engine was ready, with its run. */
  private earlyCommand = "";

  constructor(
    private readonly script: URL,
    private readonly files: ExportBoot,
  ) {
    onRetry(() => this.state === "failed" && this.startWorker());
  }

  ask(question: Question): Promise<Reply> {
    this.load();
    return new Promise((answer) => {
      this.unanswered.push({ question, answer });
      if (this.state === "ready") this.send(question);
      else this.answerFromRecording();
    });
  }

  /** Notes a command, and reports whether it only repeats one that is still waiting for the engine. */
  isRepeat(link: string, acts: Act[]): boolean {
    if (this.state === "ready") return false;
    const previous = this.earlyCommand;
    this.earlyCommand = JSON.stringify([link, acts]);
    return this.earlyCommand === previous;
  }

  /** Begins the download, unless it has begun. */
  load(): void {
    if (this.state === "idle") this.startWorker();
  }

  private startWorker(): void {
    this.worker = new Worker(this.script);
    this.worker.onerror = () => this.hear({ kind: "failed" });
    this.worker.onmessage = ({ data }: MessageEvent<WorkerNews | string>) => {
      if (typeof data === "string") this.unanswered.shift()?.answer(JSON.parse(data));
      else this.hear(data);
    };
    const whole = (file: Download): Download => ({ ...file, path: `${site}/${file.path}` });
    const { recording, engine, course } = this.files;
    this.worker.postMessage({
      lang: boot.lang,
      recording: recording && whole(recording),
      engine: whole(engine),
      course: course && whole(course),
    } satisfies WorkerSetup);
    this.setState("loading");
  }

  private hear(news: WorkerNews): void {
    switch (news.kind) {
      case "recording":
        this.recording = new Recording(JSON.parse(news.json));
        this.answerFromRecording();
        break;
      case "progress":
        showProgress(news.share);
        break;
      case "ready":
        this.earlyCommand = "";
        this.setState("ready");
        for (const { question } of this.unanswered) this.send(question);
        break;
      case "failed":
        this.worker?.terminate();
        this.setState("failed");
        break;
    }
  }

  private send(question: Question): void {
    this.worker?.postMessage(JSON.stringify(question));
  }

  private answerFromRecording(): void {
    const left: Asked[] = [];
    for (const asked of this.unanswered) {
      const reply = this.recording?.replyTo(asked.question);
      if (reply) asked.answer(reply);
      else left.push(asked);
    }
    this.unanswered = left;
    this.setState(this.state);
  }

  private setState(state: EngineState): void {
    this.state = state;
    const questions = this.unanswered.map(({ question }) => question);
    // A frame that the recording is about to bring is not waiting for the engine.
    const awaitsRecording = this.files.recording && !this.recording;
    showState(state, awaitsRecording ? questions.filter(({ op }) => !FOR_THE_RUN.includes(op)) : questions);
  }
}
