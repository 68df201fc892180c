// Downloads and starts cmd/wasm, which then takes over this worker's messages.
import type { WorkerMessage, WorkerSetup } from "../standalone/engine";
import type { Download } from "../wire";

declare function importScripts(url: string): void;
/** From Go's wasm_exec.js. */
declare class Go {
  env: Record<string, string>;
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

const post = (news: WorkerMessage): void => postMessage(news);

async function download({ path, size }: Download, onProgress?: (share: number) => void): Promise<ArrayBuffer> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: status ${response.status}`);
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      received += chunk.length;
      onProgress?.(received / size);
      next.enqueue(chunk);
    },
  });
  const file = await new Response(response.body?.pipeThrough(counter)).blob();
  // Some hosts label a .gz file as encoded, and then the browser has unpacked it.
  return new Response(file.size === size ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file).arrayBuffer();
}

async function run({ lang, engine, course }: WorkerSetup): Promise<void> {
  const downloads = Promise.all([download(engine, post), course ? download(course) : new ArrayBuffer(0)]);
  importScripts(new URL("wasm_exec.js", engine.path).href);
  const [module, content] = await downloads;
  Object.assign(self, { course: new Uint8Array(content) });
  const go = new Go();
  go.env = { LANG: lang };
  const exited = go.run((await WebAssembly.instantiate(module, go.importObject)).instance);
  post(true);
  await exited;
}

self.onmessage = ({ data }: MessageEvent<WorkerSetup>) =>
  run(data)
    .catch(console.error)
    .finally(() => post(false));
