// Drives WebKit and Firefox over W3C WebDriver. Playwright can drive only its own builds of them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

export const ENGINES = {
  webkit: {
    command: ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x900x24", "WebKitWebDriver"],
    capabilities: {},
  },
  firefox: {
    command: ["bin/geckodriver", "--websocket-port=0"],
    capabilities: { "moz:firefoxOptions": { binary: process.env.FIREFOX, args: ["-headless"] } },
  },
};

async function freePort(): Promise<number> {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

async function call(method: string, url: string, body?: object) {
  const response = await fetch(url, {
    method,
    headers: { "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** Tries until it works, as Playwright's own actions do. It gives up at once if the browser has crashed. */
function eventually(attempt: () => Promise<unknown>) {
  const failure = async () => {
    try {
      await attempt();
      return "";
    } catch (error) {
      if (String(error).includes("invalid session id")) throw error;
      return String(error);
    }
  };
  return expect.poll(failure, { intervals: [100], timeout: 40_000 }).toBe("");
}

export class Driver {
  constructor(private readonly session: string) {}

  private post(path: string, body: object) {
    return call("POST", this.session + path, body);
  }

  /** Runs a function in the page. */
  evaluate(script: (...args) => unknown, ...args: unknown[]) {
    return this.post("/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  async goto(url: string) {
    await this.post("/url", { url });
    await this.evaluate(() => {
      window.problems = [];
      addEventListener("error", ({ message }) => problems.push(message));
      addEventListener("unhandledrejection", ({ reason }) => problems.push(String(reason)));
    });
  }

  /** The script errors since the last goto had loaded its page. */
  problems(): Promise<string[]> {
    return this.evaluate(() => window.problems ?? []);
  }

  resize(width: number, height: number) {
    return this.post("/window/rect", { width, height });
  }

  /** The first element that matches, has a box and, if a text is given, has that text. */
  private async find(selector: string, text = "") {
    const element = await this.evaluate(
      (selector, text) =>
        [...document.querySelectorAll(selector)].find(
          (each) => each.getBoundingClientRect().height > 0 && (!text || each.textContent.trim() === text),
        ),
      selector,
      text,
    );
    if (!element) throw new Error(`Nothing shows that matches ${selector} ${text}`);
    return element;
  }

  see(selector: string, text?: string) {
    return eventually(() => this.find(selector, text));
  }

  click(selector: string, text?: string) {
    return eventually(async () => this.post(`/element/${Object.values(await this.find(selector, text))[0]}/click`, {}));
  }

  /** Clicks in the middle of a shape. WebKit's driver refuses the usual click on SVG. */
  async tap(selector: string) {
    await this.see(selector);
    const point = await this.evaluate((selector) => {
      const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    }, selector);
    const actions = [
      { type: "pointerMove", ...point },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await this.post("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  /** Presses a key many times, as fast as the browser takes them. */
  press(value: string, times: number) {
    const actions = Array.from({ length: times }, () => ["keyDown", "keyUp"].map((type) => ({ type, value }))).flat();
    return this.post("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  /** Goes into the page's first frame, even if that is in a shadow root. */
  async enterFrame(host: string) {
    const id = await this.evaluate((host) => document.querySelector(host).shadowRoot.querySelector("iframe"), host);
    await this.post("/frame", { id });
  }

  leaveFrame() {
    return this.post("/frame", { id: null });
  }

  async screenshot(path: string) {
    writeFileSync(path, await call("GET", `${this.session}/screenshot`), "base64");
  }
}

/** Opens a browser for as long as `use` takes. */
export async function withBrowser(engine: keyof typeof ENGINES, use: (driver: Driver) => Promise<void>) {
  const { command, capabilities } = ENGINES[engine];
  const port = await freePort();
  // In a process group of its own, the driver can be ended together with its display and its browser.
  const child = spawn(command[0], [...command.slice(1), `--port=${port}`], { detached: true, stdio: "ignore" });
  await once(child, "spawn");
  try {
    const root = `http://127.0.0.1:${port}`;
    await eventually(() => call("GET", `${root}/status`));
    const { sessionId } = await call("POST", `${root}/session`, { capabilities: { alwaysMatch: capabilities } });
    await use(new Driver(`${root}/session/${sessionId}`));
    await call("DELETE", `${root}/session/${sessionId}`);
  } finally {
    process.kill(-child.pid);
  }
}
