import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { resolve } from "node:path";

/** Where the static site is exported to. */
export const EXPORTED_SITE = resolve("bin/site");

/** Builds the real binary, the one with the toy protocol and the static site, once for all tests. */
export default function build() {
  execFileSync("make", ["-s", "build"], { stdio: "inherit" });
  execFileSync("go", ["build", "-o", "bin/toyserver", "./e2e/toyserver"], { stdio: "inherit" });
  rmSync(EXPORTED_SITE, { recursive: true, force: true });
  execFileSync("bin/quorumlab", ["export", "site", EXPORTED_SITE]);
}
