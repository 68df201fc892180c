import { type JSX, render } from "preact";
import { boot, t } from "../boot";
import { download } from "../download";
import type { Handout } from "../wire";

async function request(form: HTMLFormElement): Promise<Handout> {
  const chooser = form.querySelector<HTMLInputElement>("[type=file]");
  const body = chooser?.files?.[0];
  // A server that refuses an upload hangs up on it, and the browser would not say why.
  if (body && body.size > Number(chooser?.dataset.limit)) return { error: chooser?.dataset.tooBig };
  const query = new URLSearchParams({ lang: boot.lang });
  for (const [name, value] of new FormData(form)) if (value) query.set(name, String(value));
  try {
    return await (await fetch(`${form.dataset.fileForm}?${query}`, { method: "POST", body })).json();
  } catch {
    return { error: t(body ? "files.unsent" : "files.offline") };
  }
}

function save({ name = "", content = "" }: Handout): void {
  download(name, "application/octet-stream", [content]);
}

/** A note that ends in a long list of names opens to show them. */
function Note({ text }: { text: string }): JSX.Element {
  const [, lead, names] = text.match(/^(.*?)(?:: |：)([\w-]+\/.{80,})$/) ?? [];
  return (
    <li>
      {names ? (
        <details>
          <summary>{lead}</summary>
          {names}
        </details>
      ) : (
        text
      )}
    </li>
  );
}

function Result({ handout }: { handout: Handout }): JSX.Element {
  if (handout.error) return <p class="cause">{handout.error}</p>;
  return (
    <>
      <strong>{handout.summary}</strong>
      <button type="button" onClick={() => save(handout)}>
        {t("files.again", { name: handout.name ?? "" })}
      </button>
      <ul>
        {handout.notes?.map((note) => (
          <Note key={note} text={note} />
        ))}
      </ul>
    </>
  );
}

/** Sends a form to the server, saves the file that comes back, and shows what there is to say of it. */
export function startFileForm(form: HTMLFormElement): void {
  const result = form.querySelector("[data-result]") ?? form;
  let working = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (working) return;
    working = true;
    render(<p>{t("files.working")}</p>, result);
    const handout = await request(form);
    working = false;
    render(<Result handout={handout} />, result);
    if (!handout.error) save(handout);
  });
}
