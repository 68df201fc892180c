import type { JSX } from "preact";
import { href, t } from "../boot";
import { download } from "../download";
import { Sentence, toneClass } from "../text";
import type { Advice, Digest, StoryLine } from "../wire";
import { labHref } from "./links";

function Timed({ lines, look }: { lines: StoryLine[]; look: string }): JSX.Element {
  return (
    <ol class={`timed ${look}`}>
      {lines.map((line, i) => (
        <li key={i} class={line.tone && toneClass(line.tone)}>
          <span>{line.at}</span>
          <span>
            <Sentence text={line.text} />
          </span>
        </li>
      ))}
    </ol>
  );
}

function Tried({ digest }: { digest: Digest }): JSX.Element {
  return (
    <>
      {digest.method && <p class="lead">{digest.method}</p>}
      {!!digest.tried?.length && (
        <>
          <h3>{t("search.tried")}</h3>
          <Timed lines={digest.tried} look="script tried" />
        </>
      )}
    </>
  );
}

/** Why the rules that are off cannot break this property, with the search in which they can. */
function Advised({ advice }: { advice: Advice[] }): JSX.Element {
  return (
    <ul class="remarks advice">
      {advice.map(({ text, offer }) => (
        <li key={text} class={toneClass("warn")}>
          <span>{text}</span>
          {offer && <a href={href("/experiments/search", { run: offer.link, property: offer.property })}>{offer.text}</a>}
        </li>
      ))}
    </ul>
  );
}

export default function Search({ digest }: { digest: Digest }): JSX.Element {
  return (
    <>
      {digest.advice && <Advised advice={digest.advice} />}
      <Found digest={digest} />
    </>
  );
}

/** The schedule that broke a property, and its story. */
function Found({ digest }: { digest: Digest }): JSX.Element {
  const found = digest.counterexample;
  if (!found) return <Tried digest={digest} />;
  return (
    <>
      <p class="breach">{found.why}</p>
      <div class="counterexample">
        <div>
          <h3>{t("search.script")}</h3>
          {found.script.length > 0 && <Timed lines={found.script} look="script" />}
          <p class="method">{digest.method}</p>
          <div class="buttons">
            {found.run && (
              <a class="button primary" href={labHref(found.run)}>
                {t("search.play")}
              </a>
            )}
            <button type="button" onClick={() => download("scenario.yaml", "application/yaml", [found.file])}>
              {t("search.save")}
            </button>
          </div>
        </div>
        <div>
          <h3>{t("search.story")}</h3>
          <Timed lines={found.story} look="story" />
        </div>
      </div>
    </>
  );
}
