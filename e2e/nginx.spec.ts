import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, button, expect, node, type Server, startServer } from "./site";

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Starts nginx on the shipped configuration, with only its ports and certificate changed. */
function startNginx(dir: string, changes: Record<string, string>) {
  const certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=lab.test -keyout privkey.pem -out fullchain.pem";
  execFileSync("openssl", certificate.split(" "), { cwd: dir, stdio: "ignore" });
  let shipped = readFileSync("deploy/nginx.conf", "utf8");
  for (const [from, to] of Object.entries({ ...changes, "/etc/ssl/quorumlab": dir })) shipped = shipped.replaceAll(from, to);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${dir};`).join(" ");
  writeFileSync(
    join(dir, "nginx.conf"),
    `daemon off; master_process off; pid ${dir}/pid; events {} http { ${scratch}\n${shipped} }`,
  );
  return spawn("bin/nginx", ["-e", "stderr", "-c", join(dir, "nginx.conf")], { stdio: "inherit" });
}

interface Deployment {
  url: string;
  instances: Record<string, Server>;
  start(prefix: string): Promise<void>;
}

const test = base.extend<{ deployment: Deployment }>({
  deployment: async ({ page }, use) => {
    const dir = mkdtempSync(join(tmpdir(), "quorumlab-nginx-"));
    const secure = await freePort();
    const plain = await freePort();
    const url = `https://lab.test:${secure}/quorum`;
    const instances: Record<string, Server> = {};
    const host = (prefix) => (instances[prefix] ? new URL(instances[prefix].url).host : "127.0.0.1:0");
    const start = async (prefix) => {
      const flags = {
        addr: host(prefix),
        "base-url": url,
        proxy: "127.0.0.1/32",
        "room-prefix": prefix,
        data: join(dir, prefix),
      };
      instances[prefix] = await startServer(Object.entries(flags).map(([name, value]) => `--${name}=${value}`));
    };
    await start("C");
    await start("D");
    const nginx = startNginx(dir, {
      "127.0.0.1:8081": host("C"),
      "127.0.0.1:8082": host("D"),
      "listen 80": `listen 127.0.0.1:${plain}`,
      "listen 443": `listen 127.0.0.1:${secure}`,
    });
    try {
      await expect(() => page.goto(`${url}/healthz`)).toPass({ timeout: 10_000 });
      await use({ url, instances, start });
    } finally {
      nginx.kill();
      await Promise.all(Object.values(instances).map((instance) => instance.stop("SIGKILL")));
      rmSync(dir, { recursive: true });
    }
  },
});
test.use({ ignoreHTTPSErrors: true });

test("behind nginx, a run outlives either instance", async ({ page, deployment: { url, instances, start } }) => {
  let sockets = 0;
  page.on("websocket", () => sockets++);
  await page.goto(`${url}/lab/bully?t=1s&paused=1&padding=${"x".repeat(190_000)}`);
  const dead = [];
  // Whichever instance holds the socket, one of these rounds takes it away.
  for (const [prefix, signal] of [
    ["C", "SIGKILL"],
    ["D", "SIGTERM"],
  ]) {
    expect(await instances[prefix].stop(signal)).toBe(signal === "SIGTERM" ? 0 : null);
    dead.push(`n${dead.length + 1}`);
    await node(page, dead.at(-1)).click();
    await button(page, "Kill").click();
    for (const name of dead) await expect(node(page, name)).toHaveAttribute("data-role", "down");
    const grade = (address) => fetch(address, { method: "POST", body: '{"op":"visit"}' }).then((response) => response.status);
    for (const _ of "1234") expect(await page.evaluate(grade, `${url}/course`)).toBe(200);
    await start(prefix);
  }
  expect(sockets).toBeGreaterThan(1);
  expect((await page.goto(`${url}/metrics`)).status()).toBe(404);
});

test("behind nginx, each room is found by its code and comes back with its instance", async ({ page, deployment }) => {
  const { url, instances, start } = deployment;
  const codes = {};
  for (const [prefix, other] of ["CD", "DC"]) {
    await instances[other].stop();
    await expect(async () => expect((await page.goto(`${url}/teach`)).status()).toBe(200)).toPass();
    await button(page, "Start a room").click();
    codes[prefix] = await page.locator("[data-room-code]").textContent();
    expect(codes[prefix]).toMatch(new RegExp(`^${prefix}\\w{6}$`));
    await start(other);
  }
  await page.goto(`${url}/teach`);
  const student = await page.context().newPage();
  for (const code of Object.values(codes)) await expect(page.getByRole("link", { name: code })).toBeVisible();
  for (const [prefix, code] of Object.entries(codes)) {
    await page.goto(`${url}/teach/${code}`);
    await student.goto(`${url}/join?code=${code.toLowerCase()}`);
    await expect(page.locator("[data-joined]")).toHaveText("1 joined");
    await instances[prefix].stop("SIGKILL");
    await start(prefix);
    await node(page, "n1").click();
    await button(page, "Kill").click();
    await expect(node(student, "n1")).toHaveAttribute("data-role", "down");
  }
});
