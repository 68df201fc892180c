// Defines <quorum-lab> on another site's page.
import { heightFor, OPTIONS, PERMISSIONS } from "./options";

/** The parameter that chooses a page's language: a server's, or an export's. */
type LanguageParameter = "lang" | "language";

const site = new URL(".", (document.currentScript as HTMLScriptElement).src).href;
const PAGE = /(?:^|\/)((?:lab(?:\/[^/]+)?|compare|review|(?:lessons|challenges|quizzes|misconceptions)(?:\/[^/]+){0,2}))\/?$/;
/** An exported page's file, which may name its language. */
const FILE = /\/(?:index|(\w+))\.html$/;
/** A run's link on its own, as in 1.1.eJx… */
const RUN = /^\d+\.\d+\.[\w.~-]+$/;
/** The longest of reveal.js's transitions. */
const SLIDE_LEAVES_IN = "1.2s";

/** The embed page, on the script's own site, for an address of any Quorum Lab. */
function embedOf(src: string): URL {
  const [address = "", query = ""] = (RUN.test(src) ? `lab?run=${src}` : src || "lab").replace(/#.*/, "").split(/\?(.*)/s);
  const [file = "", lang] = address.match(FILE) ?? [];
  const own = address.startsWith(site);
  const path = address.slice(own ? site.length : 0, address.length - file.length);
  // A plain file server wants a directory's final slash, and some want the file's name.
  const url = new URL(`${site}embed/${path.match(PAGE)?.[1] ?? encodeURIComponent(path)}${(own && file) || "/"}?${query}`);
  if (lang && !url.searchParams.has("language")) url.searchParams.set("language", lang);
  return url;
}

/** Leaves an address with one parameter for the language. The attribute has set `lang`, which wins. */
function nameLanguage({ searchParams }: URL, parameter: LanguageParameter): void {
  const lang = searchParams.get("lang") ?? searchParams.get("language");
  searchParams.delete("lang");
  searchParams.delete("language");
  if (lang !== null) searchParams.set(parameter, lang);
}

class QuorumLab extends HTMLElement {
  static observedAttributes = ["src", "height", "title", ...OPTIONS];
  private readonly frame = document.createElement("iframe");
  private readonly finished = new Set<string>();
  private readonly hiding = new MutationObserver(() => this.restWhileHidden(SLIDE_LEAVES_IN));
  /** Undefined until the frame's page has loaded. */
  private wantedHeight?: number;

  constructor(private readonly languageParameter: LanguageParameter) {
    super();
    this.frame.allow = PERMISSIONS;
    this.frame.loading = "lazy";
    // The page's Content-Security-Policy may refuse a style element, so the frame does not depend on it.
    this.frame.style.cssText = "display: block; width: 100%; border: 0";
    const style = document.createElement("style");
    style.textContent = ":host(:not([hidden])) { display: block }";
    // With no slot, an inline scenario is not shown as text.
    this.attachShadow({ mode: "open" }).append(style);
    // The parser adds an element's children after the element, and a script may change them.
    new MutationObserver(() => this.show()).observe(this, { childList: true, characterData: true, subtree: true });
  }

  connectedCallback(): void {
    addEventListener("message", this.onMessage);
    for (let ancestor = this.parentElement; ancestor; ancestor = ancestor.parentElement) {
      this.hiding.observe(ancestor, { attributeFilter: ["hidden"] });
    }
    this.attributeChangedCallback();
  }

  disconnectedCallback(): void {
    removeEventListener("message", this.onMessage);
    this.hiding.disconnect();
  }

  attributeChangedCallback(): void {
    queueMicrotask(() => this.show());
  }

  private show(): void {
    if (document.readyState === "loading") {
      document.addEventListener("DOMContentLoaded", () => this.show(), { once: true });
      return;
    }
    const src = this.getAttribute("src")?.trim() ?? "";
    const url = embedOf(src);
    const blocks = [...this.querySelectorAll("script, pre")];
    const scenarios = blocks.length ? blocks : [this];
    for (const { textContent } of src ? [] : scenarios) {
      if (textContent?.trim()) url.searchParams.append("yaml", textContent);
    }
    for (const name of OPTIONS) {
      const value = this.getAttribute(name);
      if (value !== null) url.searchParams.set(name, value);
    }
    nameLanguage(url, this.languageParameter);
    const height =
      this.getAttribute("height") ??
      String(this.wantedHeight ?? heightFor(url.href.slice(`${site}embed`.length), url.searchParams.get("size")));
    this.frame.style.height = /^\d+$/.test(height) ? `${height}px` : height;
    this.frame.title = this.title || "Quorum Lab";
    if (this.frame.src === url.href) return;
    // A frame that is on the page would make each new address a step for the Back button.
    this.frame.remove();
    this.frame.src = url.href;
    this.shadowRoot?.append(this.frame);
  }

  /**
   * A run rests while it is off screen. reveal.js marks its other slides as hidden, but some of its transitions leave them
   * on screen and only invisible, so the frame is then moved away. It stays until it has loaded, because a distant frame would not load.
   */
  private restWhileHidden(delay: string): void {
    const rests = this.wantedHeight !== undefined && this.closest("[hidden]") !== null;
    this.frame.style.transition = rests ? `transform 0s ${delay}` : "";
    this.frame.style.transform = rests ? "translateY(-100000px)" : "";
  }

  private readonly onMessage = ({ source, data }: MessageEvent): void => {
    if (source !== this.frame.contentWindow) return;
    const fire = (type: string): boolean =>
      this.dispatchEvent(new CustomEvent(type, { detail: data.result, bubbles: true, composed: true }));
    if (data?.subject === "lti.frameResize") {
      this.wantedHeight = data.height;
      this.show();
      this.restWhileHidden("0s");
    } else if (data?.subject === "quorumlab.score") fire("quorum-score");
    else if (data?.subject === "quorumlab.complete" && !this.finished.has(data.result.item)) {
      this.finished.add(data.result.item);
      fire("quorum-complete");
    }
  };
}

export function defineTag(languageParameter: LanguageParameter): void {
  // Several snippets on one page each bring the script.
  if (customElements.get("quorum-lab")) return;
  customElements.define(
    "quorum-lab",
    class extends QuorumLab {
      constructor() {
        super(languageParameter);
      }
    },
  );
}
