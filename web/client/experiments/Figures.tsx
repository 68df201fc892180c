import type { JSX } from "preact";
import { t } from "../boot";
import { toneClass } from "../text";
import type { DigestCell, DigestTable, Remark } from "../wire";
import { labHref } from "./links";

function Figure({ cell }: { cell: DigestCell }): JSX.Element {
  const look = cell.tone && toneClass(cell.tone);
  if (!cell.run) return <span class={look}>{cell.text}</span>;
  return (
    <a class={look} href={labHref(cell.run)}>
      {cell.text}
    </a>
  );
}

interface Props {
  table?: DigestTable;
  label?: string;
  /** The places of the rows to mark as changed. */
  marked?: number[];
}

/** A result as a table, which is also what its plots show. */
export function Figures({ table, label = t("experiment.figures"), marked }: Props): JSX.Element {
  return (
    <section class="figures" tabIndex={0} aria-label={label}>
      <table>
        <caption>{t("experiment.figures")}</caption>
        <thead>
          <tr>
            {table?.head.map((head, i) => (
              <th key={i} scope="col">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table?.rows.map((row, i) => (
            <tr key={i} class={marked?.includes(i) ? "marked" : undefined}>
              {row.map((cell, n) => {
                const Cell = n ? "td" : "th";
                return (
                  <Cell key={n} scope={n ? undefined : "row"}>
                    <Figure cell={cell} />
                    {!n && marked?.includes(i) && <span class="unseen"> {t("report.changed")}</span>}
                  </Cell>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Remarks({ remarks }: { remarks?: Remark[] }): JSX.Element | null {
  if (!remarks) return null;
  return (
    <ul class="remarks">
      {remarks.map((remark, i) => (
        <li key={i} class={toneClass(remark.tone)}>
          <span>{remark.text}</span>
          {remark.run && <a href={labHref(remark.run)}>{t("experiment.watch")}</a>}
        </li>
      ))}
    </ul>
  );
}
