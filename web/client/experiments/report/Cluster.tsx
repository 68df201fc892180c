import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../boot";
import { toneClass } from "../../text";
import type { ReportCluster, ReportNode } from "../../wire";
import type { Question } from "../question";
import { HostForm } from "./HostForm";

const CIRCLE = "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20z";

const OUTLINES: Record<string, string> = {
  box: "M6 3h12a4 4 0 0 1 4 4v10a4 4 0 0 1-4 4H6a4 4 0 0 1-4-4V7a4 4 0 0 1 4-4z",
  hexagon: "M6.5 2.5h11L23 12l-5.5 9.5h-11L1 12z",
  diamond: "M12 1l11 11-11 11L1 12z",
  dot: "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12z",
};

const LONG_HOST = 24;

const MARKS = ["invented", "added", "down"] as const;

function Node({ node }: { node: ReportNode }): JSX.Element {
  const marks = MARKS.filter((mark) => node[mark]);
  return (
    <li class={toneClass(node.down ? "muted" : node.tone)} data-name={node.name} data-marks={marks.join(" ")}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={OUTLINES[node.shape] ?? CIRCLE} />
        {node.down && <path d="M8 8l8 8m0-8l-8 8" />}
      </svg>
      <b>{node.name}</b>
      <small>
        {node.role}
        {marks.map((mark) => (
          <em key={mark}>{t(`report.${mark}`)}</em>
        ))}
      </small>
    </li>
  );
}

/** A long name has its first label on a line of its own, since that is what tells machines apart. */
function HostName({ host }: { host: string }): JSX.Element {
  const dot = host.indexOf(".");
  if (host.length < LONG_HOST || dot < 0) return <>{host}</>;
  return (
    <>
      {host.slice(0, dot)}
      <span class="domain">{host.slice(dot)}</span>
    </>
  );
}

/** The nodes of each host, and last those that have none. */
function byHost(nodes: ReportNode[]): [string, ReportNode[]][] {
  const hosts = [...new Set(nodes.map((node) => node.host))].sort((a, b) => Number(!a) - Number(!b));
  return hosts.map((host) => [host, nodes.filter((node) => node.host === host)]);
}

/** The cluster drawn by machine, with a form that moves any node to another. */
export function Cluster({ cluster, question }: { cluster: ReportCluster; question: Question }): JSX.Element {
  const [editing, setEditing] = useState(false);
  return (
    <section class="part">
      <div class="part-head">
        <h3>{t("report.cluster")}</h3>
        <button type="button" aria-expanded={editing} onClick={({ detail }) => detail < 2 && setEditing(!editing)}>
          {t("report.hosts.edit")}
        </button>
      </div>
      <ul class="machines">
        {byHost(cluster.nodes).map(([host, nodes]) => (
          <li key={host} class={host ? "machine" : "machine apart"} data-host={host}>
            <h4>{host ? <HostName host={host} /> : t("report.hosts.none", { count: nodes.length })}</h4>
            <ul>
              {nodes.map((node) => (
                <Node key={node.name} node={node} />
              ))}
            </ul>
          </li>
        ))}
      </ul>
      {editing && (
        <HostForm
          cluster={cluster}
          nodes={cluster.nodes.filter((node) => !node.added)}
          question={question}
          onClose={() => setEditing(false)}
        />
      )}
      {cluster.note && <p class="method">{cluster.note}</p>}
      <p class="method">{cluster.settings}</p>
    </section>
  );
}
