// Downloads the page's recording, and then cmd/wasm, which takes over this worker's messages.
import { download, type OnProgress } from "../standalone/download";
import type { WorkerNews, WorkerSetup } from "../standalone/engine";
import type { Download } from "../wire";

declare function importScripts(url: string): void;
/** From Go's wasm_exec.js. */
declare class Go {
  env: Record<string, string>;
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

const post = (news: WorkerNews): void => postMessage(news);

/** The engine can do without the recording, so one that cannot be had counts as empty. */
async function fetchRecording(recording: Download): Promise<string> {
  try {
    return new TextDecoder().decode(await download(recording));
  } catch (error) {
    console.error(error);
    return "[]";
  }
}

/** Tells the page what share of so many bytes has arrived. */
function reportProgress(total: number): OnProgress {
  const arrived = new Map<string, number>();
  return (piece, bytes) => {
    arrived.set(piece, bytes);
    post({ kind: "progress", share: [...arrived.values()].reduce((sum, each) => sum + each) / total });
  };
}

async function run({ lang, recording, engine, course }: WorkerSetup): Promise<void> {
  // The recording has the line to itself, since the page needs it within a second.
  if (recording) post({ kind: "recording", json: await fetchRecording(recording) });
  const onProgress = reportProgress(engine.size + (course?.size ?? 0));
  const downloads = Promise.all([download(engine, onProgress), course ? download(course, onProgress) : new Uint8Array(0)]);
  importScripts(new URL("wasm_exec.js", engine.path).href);
  const [module, content] = await downloads;
  Object.assign(self, { course: content });
  const go = new Go();
  go.env = { LANG: lang };
  const exited = go.run((await WebAssembly.instantiate(module as BufferSource, go.importObject)).instance);
  post({ kind: "ready" });
  await exited;
}

self.onmessage = ({ data }: MessageEvent<WorkerSetup>) =>
  run(data)
    .catch(console.error)
    .finally(() => post({ kind: "failed" }));
