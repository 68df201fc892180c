// Does for an exported page what a server would: it picks the language, reads the query and answers requests.
import { boot, LANG, pageQuery, site } from "../boot";
import { Engine } from "../standalone/engine";
import { withoutLang } from "../standalone/language";
import { showStartupError } from "../startup-error";
import type { ExportBoot, Start } from "../wire";

/** The parameters that the page's own scripts read. Any other may change what it starts with. */
const LOCAL = ["lang", LANG, "theme", "autoplay", "controls", "paused", "metric"];

/** The file of this page in the language that the address, or else the browser, asks for. */
function wantedFile({ files }: ExportBoot): string | undefined {
  const browser = files[boot.lang] === "index.html" ? navigator.languages.map((tag) => tag.split("-")[0] ?? "") : [];
  return files[
    [pageQuery.get("lang") ?? pageQuery.get(LANG) ?? "", ...browser].find((lang) => Object.hasOwn(files, lang)) ?? boot.lang
  ];
}

async function start(engine: Engine): Promise<Start | undefined> {
  if ([...pageQuery.keys()].every((name) => LOCAL.includes(name))) return boot;
  const reply = await engine.ask({ op: "visit", address: boot.path + location.search });
  if (reply.visit) return reply.visit;
  const problem = document.querySelector<HTMLTemplateElement>("template[data-problem]")?.content;
  problem?.querySelector(".cause")?.append(reply.error ?? "");
  if (problem) document.querySelector("main")?.replaceWith(problem);
}

/** The store of a SCORM package's first page, if that is what frames this one. */
function learnerStore(): Window["learnerStore"] {
  return frameElement?.ownerDocument.defaultView?.learnerStore;
}

function replaceServer(files: ExportBoot): void {
  // The lab rewrites its address, to one that may lie deeper.
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[href^="."]')) link.setAttribute("href", link.href);
  // Few sites let themselves be framed, so a link to another site opens a new tab.
  addEventListener("click", ({ target }) => {
    const link = (target as Element).closest<HTMLAnchorElement>("a[href]");
    if (link && window !== parent && !link.href.startsWith(site)) link.target = "_blank";
  });
  const engine = new Engine(new URL("worker.js", (document.currentScript as HTMLScriptElement).src), files);
  window.standalone = {
    ask: (question) => engine.ask(question),
    isRepeat: (link, acts) => engine.isRepeat(link, acts),
    start: () => start(engine),
    store: learnerStore(),
  };
  // The download begins before the first request, but not in a frame that nobody has scrolled to.
  const visibility = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && engine.load());
  if (files.recording || boot.form) visibility.observe(document.body);
}

if (location.protocol === "file:") showStartupError("file");
else if (boot.export) {
  const file = wantedFile(boot.export);
  if (pageQuery.has("lang")) history.replaceState(null, "", withoutLang(location.href));
  if (file === boot.export.files[boot.lang]) replaceServer(boot.export);
  else {
    location.replace(file + location.search + location.hash);
    // The page's own script may still run, and must start nothing.
    window.standalone = {
      ask: () => new Promise(() => {}),
      isRepeat: () => false,
      start: async () => undefined,
      store: learnerStore(),
    };
  }
}
