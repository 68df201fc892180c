import { boot, site } from "../boot";
import type { Question } from "../socket";
import { showStartupError } from "../startup-error";
import type { Download, ExportBoot, Reply } from "../wire";

/** The worker's first message. Every later one is a request, as the socket would carry it. */
export interface WorkerSetup {
  lang: string;
  engine: Download;
  course?: Download;
}

/** What the worker sends: the share that has been downloaded, that it is ready or has failed, or a reply. */
export type WorkerMessage = number | boolean | string;

/** The WebAssembly in its worker. It answers in the order in which it was asked. */
export class Engine {
  private worker?: Promise<Worker>;
  private readonly waiting: ((reply: Reply) => void)[] = [];

  constructor(
    private readonly script: URL,
    private readonly files: ExportBoot,
  ) {}

  async ask(question: Question): Promise<Reply> {
    const worker = await this.load();
    worker.postMessage(JSON.stringify(question));
    return new Promise((answer) => this.waiting.push(answer));
  }

  load(): Promise<Worker> {
    this.worker ??= new Promise((ready) => {
      const loading = document.querySelector("[data-loading]");
      const worker = new Worker(this.script);
      const fail = (): void => {
        loading?.remove();
        showStartupError("engine");
      };
      worker.onerror = fail;
      worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
        if (typeof data === "string") this.waiting.shift()?.(JSON.parse(data));
        else if (typeof data === "number") loading?.querySelector("progress")?.setAttribute("value", String(data));
        else if (!data) fail();
        else {
          loading?.remove();
          ready(worker);
        }
      };
      loading?.removeAttribute("hidden");
      const whole = (file: Download): Download => ({ ...file, path: `${site}/${file.path}` });
      const { engine, course } = this.files;
      worker.postMessage({ lang: boot.lang, engine: whole(engine), course: course && whole(course) } satisfies WorkerSetup);
    });
    return this.worker;
  }
}
