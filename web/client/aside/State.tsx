import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../boot";
import { useTables } from "../lab/tables";
import { useWatchOnTick } from "../lab/watch";
import { references } from "../on-demand";
import { knows, viewerOf } from "../stage/eyes";
import { chipClass, plain, Sentence, toneClass } from "../text";
import type { Panel, Procedure } from "../wire";
import type { PaneProps } from "./pane";

function Table({ panel }: { panel: Panel }): JSX.Element {
  return (
    <section data-panel={plain(panel.title)}>
      <h3>{plain(panel.title)}</h3>
      {panel.rows.length > 0 && (
        <table>
          {panel.head.length > 0 && (
            <thead>
              <tr>
                {panel.head.map((head, i) =>
                  head ? (
                    <th key={i} scope="col">
                      {plain(head)}
                    </th>
                  ) : (
                    <td key={i} />
                  ),
                )}
              </tr>
            </thead>
          )}
          <tbody>
            {panel.rows.map((row, r) => (
              <tr key={r}>
                {row.map((cell, c) => (
                  <td key={c} class={`${toneClass(cell.tone)}${cell.chips ? " chips" : ""}`}>
                    <Sentence text={cell.text} />
                    {cell.chips?.map((chip, i) => (
                      <span key={i} class={chip.label ? chipClass(chip) : "chip blank"}>
                        {chip.label}
                      </span>
                    ))}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {panel.note && (
        <p>
          <Sentence text={panel.note} />
        </p>
      )}
    </section>
  );
}

function Code({ procedure, line, node }: { procedure: Procedure; line?: string; node?: string }): JSX.Element {
  return (
    <dl class="code">
      <dt>{procedure.title}</dt>
      {procedure.lines.map(([id, text]) => (
        <dd key={id} aria-current={id === line ? "step" : undefined}>
          {id === line && <b>{node} </b>}
          {text}
        </dd>
      ))}
    </dl>
  );
}

/** The rule being executed, and the protocol's own tables. */
export default function State({ player, cluster }: PaneProps): JSX.Element {
  const { picture, setup } = cluster;
  useWatchOnTick(player, () => [picture.panels, picture.clients]);
  useTables(player, cluster, "panels");
  const viewer = viewerOf(player, cluster);
  const lastRule = cluster.events.findLast((event) => event.at <= player.time && event.line && knows(viewer, event));
  const pseudocode = references[setup.protocol]?.pseudocode ?? [];
  const running = pseudocode.find((procedure) => procedure.lines.some(([id]) => id === lastRule?.line)) ?? pseudocode[0];
  const tables = useMemo(() => picture.panels?.map((panel) => <Table key={panel.title} panel={panel} />), [picture.panels]);
  return (
    <section class="pane" tabindex={0} aria-label={t("pane.state")}>
      {running && (
        <section class="running">
          <Code procedure={running} line={lastRule?.line} node={cluster.name(lastRule?.node ?? -1)} />
        </section>
      )}
      {viewer === undefined ? (
        tables
      ) : (
        <Table
          panel={{
            title: t("eyes.knows", { name: cluster.name(viewer) }),
            head: [],
            note: "",
            rows: picture.focus?.facts.map((fact) => fact.map((text) => ({ text }))) ?? [],
          }}
        />
      )}
      {viewer === undefined &&
        picture.clients?.map((client) => (
          <section key={client.name} data-client={client.name}>
            <h3>{t("pane.writes", { name: client.name })}</h3>
            <p>{client.summary}</p>
          </section>
        ))}
      {running && (
        <details>
          <summary>{t("pane.all-rules")}</summary>
          {pseudocode.map((procedure) => (
            <Code key={procedure.title} procedure={procedure} line={lastRule?.line} node={cluster.name(lastRule?.node ?? -1)} />
          ))}
        </details>
      )}
    </section>
  );
}
