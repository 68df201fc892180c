// Fetches an export's large files, in the worker. Each is packed with Brotli and cut into pieces (web/export/download.go).
import { decompress } from "brotli/decompress";
import type { Download } from "../wire";

/** How many pieces of a file are under way at once. With one, the line would be idle between them. */
const AT_ONCE = 3;
/** A piece of which nothing arrives for this many milliseconds has failed. */
const SILENCE = 45_000;

/** Hears how many bytes of a piece have arrived so far. */
export type OnProgress = (piece: string, bytes: number) => void;

async function fetchPiece(url: string, size: number, cache: RequestCache, onProgress?: OnProgress): Promise<Blob> {
  const controller = new AbortController();
  const expectMore = (): number => setTimeout(() => controller.abort(), SILENCE);
  let timer = expectMore();
  let received = 0;
  const chunks: BlobPart[] = [];
  const response = await fetch(url, { cache, signal: controller.signal });
  const reader = response.body?.getReader();
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    clearTimeout(timer);
    timer = expectMore();
    chunks.push(chunk.value);
    received += chunk.value.length;
    onProgress?.(url, received);
  }
  clearTimeout(timer);
  // A learning platform whose session has ended answers with its login page.
  if (!response.ok || received !== size) throw new Error(`${url}: status ${response.status}, ${received} of ${size} bytes`);
  return new Blob(chunks);
}

/** Fetches a file's pieces and unpacks them. */
export async function download({ path, size, pieceSize }: Download, onProgress?: OnProgress): Promise<Uint8Array> {
  const get = (i: number): Promise<Blob> => {
    const url = `${path}.${i}.bin`;
    const length = Math.min(pieceSize, size - i * pieceSize);
    // A path never changes its content, so what the browser has kept is used without asking the host, unless it is wrong.
    return fetchPiece(url, length, "force-cache", onProgress).catch(() => fetchPiece(url, length, "reload", onProgress));
  };
  const pieces: Promise<Blob>[] = [];
  for (let i = 0; i * pieceSize < size; i++) {
    const turn = pieces[i - AT_ONCE] ?? Promise.resolve();
    pieces.push(turn.then(() => get(i)));
  }
  const packed = await new Blob(await Promise.all(pieces)).arrayBuffer();
  return decompress(new Uint8Array(packed));
}
