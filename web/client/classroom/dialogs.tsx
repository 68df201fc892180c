import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { href, t } from "../boot";
import { Dialog } from "../dialogs/Dialog";
import type { MenuGroup, Order } from "../wire";
import type { Presenter } from "./presenter";

export interface RoomDialogProps {
  presenter: Presenter;
  onClose: () => void;
}

/** Gives an order from a dialog, which closes unless the order is refused. */
function useOrder({ presenter, onClose }: RoomDialogProps): [error: string | undefined, sendOrder: (order: Order) => void] {
  const [error, setError] = useState<string>();
  const sendOrder = async (order: Order): Promise<void> => {
    const reply = await presenter.order(order);
    presenter.showToast();
    setError(reply.error);
    if (!reply.error) onClose();
  };
  return [error, sendOrder];
}

/** The group of the lesson that is on show. */
function groupOfLesson(groups: MenuGroup[] = [], item = ""): MenuGroup | undefined {
  const [kind, slug] = item.split("/");
  return groups.find((group) => kind === "lessons" && group.items?.[0]?.[0].split("/")[1] === slug);
}

export function ShowDialog(props: RoomDialogProps): JSX.Element {
  const { room, desk } = props.presenter;
  const [error, sendOrder] = useOrder(props);
  const steps = groupOfLesson(room.menu?.steps, desk.item);
  const groups = [...(steps ? [{ ...steps, title: t("room.steps", { lesson: steps.title }) }] : []), ...(room.menu?.shows ?? [])];
  return (
    <Dialog title={t("room.show")} onClose={props.onClose} error={error}>
      {groups.map(({ title, items }) => (
        <section key={title} class="menu-group" hidden={!items}>
          <h3>{title}</h3>
          <div class="buttons">
            {items?.map(([item, name]) => (
              <button
                key={item}
                type="button"
                data-item={item}
                aria-current={item === desk.item}
                onClick={() => sendOrder({ verb: "show", item })}
              >
                {name}
              </button>
            ))}
          </div>
        </section>
      ))}
    </Dialog>
  );
}

export function AskDialog(props: RoomDialogProps): JSX.Element {
  const { room, desk, clusters } = props.presenter;
  const [error, sendOrder] = useOrder(props);
  const quizzes = room.menu?.questions ?? [];
  const [item, setItem] = useState((groupOfLesson(quizzes, desk.item) ?? quizzes[0])?.items?.[0]?.[0]);
  const [prompt, setPrompt] = useState("");
  const [choices, setChoices] = useState("");
  return (
    <Dialog title={t("room.ask")} onClose={props.onClose} error={error}>
      <section class="menu-group">
        <h3>{t("ask.winner")}</h3>
        <p>{t("ask.winner-about")}</p>
        <div class="buttons">
          {clusters.map(({ index, setup }) => (
            <button key={index} type="button" onClick={() => sendOrder({ verb: "ask", cluster: index + 1 })}>
              {t("ask.winner-go")}
              {clusters.length > 1 && ` (${index + 1}: ${setup.title})`}
            </button>
          ))}
        </div>
      </section>
      <section class="menu-group" hidden={!item}>
        <h3>{t("ask.course")}</h3>
        <select aria-label={t("ask.course")} value={item} onChange={(event) => setItem(event.currentTarget.value)}>
          {quizzes.map(({ title, items }) => (
            <optgroup key={title} label={title}>
              {items?.map(([value, name]) => (
                <option key={value} value={value}>
                  {name}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
        <button type="button" onClick={() => sendOrder({ verb: "ask", item })}>
          {t("ask.course-go")}
        </button>
      </section>
      <section class="menu-group">
        <h3>{t("ask.own")}</h3>
        <label>
          {t("ask.prompt")}
          <input value={prompt} onInput={(event) => setPrompt(event.currentTarget.value)} />
        </label>
        <label>
          {t("ask.choices")}
          <textarea rows={4} value={choices} onInput={(event) => setChoices(event.currentTarget.value)} />
        </label>
        <button type="button" onClick={() => sendOrder({ verb: "ask", prompt, choices: choices.split("\n") })}>
          {t("ask.own-go")}
        </button>
      </section>
    </Dialog>
  );
}

export function FinishDialog(props: RoomDialogProps): JSX.Element {
  const [error, sendOrder] = useOrder(props);
  const footer = (
    <>
      <a class="button" href={href(`/teach/${props.presenter.room.code}/results.csv`)} download>
        {t("room.results")}
      </a>
      <button type="button" class="primary" onClick={() => sendOrder({ verb: "end" })}>
        {t("room.end")}
      </button>
    </>
  );
  return (
    <Dialog title={t("room.finish")} onClose={props.onClose} error={error} footer={footer}>
      <p>{t("room.end-about")}</p>
    </Dialog>
  );
}
