import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { moment, t } from "../boot";
import { IconButton } from "../icons";
import type { Cluster } from "../run/cluster";
import type { FigureLabel, FigureLayout } from "../wire";
import { Copy } from "./Copy";
import { Dialog, type DialogProps } from "./Dialog";
import { type Choices, firstChoices, specOf } from "./figure/choices";
import { type Option, Row, Segments, Select } from "./figure/controls";
import { Blank, Contents, Looks } from "./figure/Form";
import { isListed, keyOf, listOf } from "./figure/labels";
import { Page } from "./figure/Page";
import { type Drawn, Saving } from "./figure/Saving";
import { useAnswer } from "./figure/use-answer";
import { Moment, StretchChoice } from "./figure/When";

/** Fields and labels belong to one view, and nodes and kinds to one cluster, so they start afresh when that changes. */
const FOR_NEW_VIEW: Partial<Choices> = { fields: undefined, labels: undefined };
const FOR_NEW_CLUSTER: Partial<Choices> = { ...FOR_NEW_VIEW, stretch: undefined, hiddenNodes: [], hiddenKinds: [] };

function viewsOf(cluster?: Cluster): string[] {
  return cluster?.setup.logs ? ["messages", "logs", "cluster"] : ["messages", "cluster"];
}

/** A figure of the run for slides, handouts and exams, with a preview. */
export default function Figure({ player, onClose }: DialogProps): JSX.Element {
  // The run and the moment are those at which the dialog opened, however the run goes on behind it.
  const [{ link, now, clusters }] = useState(() => ({
    link: player.link,
    now: Math.floor(player.time),
    clusters: player.clusters,
  }));
  const [choices, setChoices] = useState(() => firstChoices(now));
  const [wantedPage, setPage] = useState(0);
  const choose = (change: Partial<Choices>): void => setChoices((old) => ({ ...old, ...change }));
  const { cluster, view, exam } = choices;
  const { setup } = clusters[cluster] as Cluster;

  const outlined = useAnswer(player, { op: "outline", link, position: player.position(now), figure: { cluster, spec: {} } });
  const outline = outlined.fresh ? outlined.reply?.outline : undefined;
  const stretch = choices.stretch ?? outline?.episodes[outline.latest] ?? { from: 0, to: now };
  const figureRequest = { cluster, spec: specOf(choices, setup, stretch) };
  const { reply, fresh } = useAnswer(player, outlined.fresh ? { op: "figure", link, figure: figureRequest } : undefined);
  const { pages = [], flags, spec, onePageTo, mostPagesTo, refusal = reply?.error } = reply?.figure ?? {};
  // A refusal leaves the lists of kinds, fields and labels as they were, so that the choice behind it can be undone.
  const lastLayout = useRef<FigureLayout | undefined>(undefined);
  lastLayout.current = reply?.figure?.layout ?? lastLayout.current;
  const layout = lastLayout.current;

  const allLabels = pages.flatMap(({ spots }) => spots);
  const list = choices.labels ?? layout?.labels.filter(({ usual }) => usual).map(({ name }) => name) ?? [];
  const toggle = (clicked: FigureLabel): void =>
    choose({ labels: listOf(allLabels, (label) => isListed(list, label) !== (keyOf(label) === keyOf(clicked))) });

  const page = Math.max(0, Math.min(wantedPage, pages.length - 1));
  const shownPage = pages[page];
  const name = [setup.protocol, clusters.length > 1 && cluster + 1, view, exam].filter(Boolean).join("-");
  const pageName = pages.length > 1 ? `${name}-${page + 1}` : name;
  const drawn: Drawn | undefined =
    fresh && spec && shownPage
      ? { link, request: { cluster, spec }, svgs: pages.map(({ svg }) => svg), page, name, pageName }
      : undefined;
  const command = `quorumlab figure ${link} ${flags}${pages.length > 1 ? ` --page ${page + 1}` : ""} -o ${pageName}.svg`;

  const offers = Object.entries({ "figure.fit-one": onePageTo, "figure.fit-most": mostPagesTo }).map(
    ([key, to]) =>
      to && (
        <button key={key} type="button" onClick={() => choose({ stretch: { from: stretch.from, to } })}>
          {t(key, { time: moment(to) })}
        </button>
      ),
  );
  const chooseCluster = (value: string): void => {
    const offered = viewsOf(clusters[Number(value)]).includes(view);
    choose({ ...FOR_NEW_CLUSTER, cluster: Number(value), view: offered ? view : "messages" });
  };

  return (
    <Dialog
      title={t("tool.figure")}
      class="figure-dialog"
      onClose={onClose}
      error={player.socket.problem}
      footer={<Saving drawn={drawn} />}
    >
      <div class="figure-views">
        <Segments
          label={t("figure.view")}
          options={viewsOf(clusters[cluster]).map((value): Option => [value, t(`figure.${value}`)])}
          value={view}
          onChange={(value) => value !== view && choose({ ...FOR_NEW_VIEW, view: value })}
        />
      </div>
      <div class="figure-preview" aria-busy={!fresh}>
        {pages.length > 1 && (
          <div class="figure-pager">
            <IconButton
              icon="previous"
              label={t("figure.previous")}
              repeats
              disabled={page === 0}
              onClick={() => setPage(page - 1)}
            />
            <span role="status">{t("figure.page", { page: page + 1, count: pages.length })}</span>
            <IconButton
              icon="next"
              label={t("figure.next")}
              repeats
              disabled={page === pages.length - 1}
              onClick={() => setPage(page + 1)}
            />
            {offers}
          </div>
        )}
        <section tabindex={0} aria-label={t("figure.preview")}>
          {shownPage && <Page page={shownPage} list={exam && list} onToggle={toggle} />}
          {!reply && <p>{t("figure.drawing")}</p>}
          {refusal && (
            <div class="figure-refusal">
              <p role="alert">{refusal}</p>
              {offers}
            </div>
          )}
        </section>
      </div>
      <div class="figure-form">
        {clusters.length > 1 && (
          <Row label={t("figure.cluster")}>
            <Select
              label={t("figure.cluster")}
              options={clusters.map(({ index, title }) => [String(index), `${index + 1}. ${title}`])}
              value={String(cluster)}
              onChange={chooseCluster}
            />
          </Row>
        )}
        {outline && view === "messages" && (
          <StretchChoice outline={outline} stretch={stretch} onChange={(chosen) => choose({ stretch: chosen })} />
        )}
        {outline && view !== "messages" && <Moment choices={choices} choose={choose} outline={outline} now={now} />}
        <Contents choices={choices} choose={choose} setup={setup} figure={layout} />
        <Blank choices={choices} choose={choose} figure={layout} all={allLabels} list={list} />
        <Looks choices={choices} choose={choose} />
        {flags && (
          <div class="figure-command">
            <h3>{t("figure.command")}</h3>
            <Copy label={t("figure.command")} text={command} />
          </div>
        )}
      </div>
    </Dialog>
  );
}
