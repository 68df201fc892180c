import type { JSX } from "preact";
import { t } from "../boot";
import { plain } from "../text";
import type { Caption, Chain } from "../wire";
import { wordingAt } from "./Chapter";

export interface HeadingProps {
  captions?: Caption[];
  time: number;
  /** The name of the node whose knowledge alone is listed. */
  eyes?: string;
  /** The chapter whose events are listed. */
  listed?: number;
  chain?: Chain;
}

/** The sentence that introduces a chain of causes. A chapter that is off the page has no title. */
function answerKey({ chapters, origins }: Chain, title: string): string {
  if (!title) return "story.no-cause";
  return chapters.length + origins.length > 1 ? "story.because" : "story.root";
}

/** Says what the story has turned aside to show: a list of events, or a chain of causes. */
export default function Heading({ captions = [], time, eyes, listed, chain }: HeadingProps): JSX.Element {
  const titles = (ids: (number | undefined)[]): string[] =>
    captions.filter(({ id }) => ids.includes(id)).map((caption) => wordingAt(caption, time)?.title ?? "");
  const causes = plain(chain ? [...chain.origins, ...titles(chain.chapters)].join(" → ") : "");
  const title = plain(titles([chain?.chapter]).join());
  const origin = plain(chain?.origins[0] ?? "");
  return (
    <>
      {eyes && t("story.eyes", { node: eyes })}
      {plain(titles([listed]).join())}
      {chain && t(answerKey(chain, title), { title })} {origin && `· ${t("story.origin", { origin })}`}
      <span class="unseen">{causes}</span>
    </>
  );
}
