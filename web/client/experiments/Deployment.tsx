import type { JSX } from "preact";
import type { Digest } from "../wire";
import { Figures, Remarks } from "./Figures";

export default function Deployment({ digest }: { digest: Digest }): JSX.Element {
  return (
    <>
      <p class="method">{digest.settings}</p>
      <Remarks remarks={digest.remarks} />
      <Figures table={digest.table} />
      <p class="method">{digest.method}</p>
    </>
  );
}
