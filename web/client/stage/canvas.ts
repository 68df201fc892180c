import type { Update } from "./painter";

const WORKER = "sprites.js";

export interface Painter {
  update(update: Update): void;
  stop(): void;
}

/** The user agent of WebKit on Linux, whose version 2.50 often crashes when a worker paints. Chromium's says WebKit/537. */
const WEBKIT_GTK = /X11.*Kit.6/;

/** Hands a canvas to a worker, which paints it without troubling the main thread. Safari before 16.4 and WebKitGTK paint it here. */
export function startPainter(canvas: HTMLCanvasElement): Painter {
  if (!canvas.transferControlToOffscreen || WEBKIT_GTK.test(navigator.userAgent)) {
    const painter = import("./painter").then(({ painterOf }) => painterOf(canvas));
    return { update: (update) => painter.then((take) => take(update)), stop() {} };
  }
  const worker = new Worker(new URL(WORKER, import.meta.url));
  const offscreen = canvas.transferControlToOffscreen();
  worker.postMessage(offscreen, [offscreen]);
  return { update: (update) => worker.postMessage(update), stop: () => worker.terminate() };
}
