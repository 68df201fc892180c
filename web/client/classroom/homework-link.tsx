import { render } from "preact";
import { t } from "../boot";
import { Copy } from "../dialogs/Copy";

/** Shows the class's link for the chosen challenge. */
export function startSetHomework(form: HTMLFormElement): void {
  const show = (): void => {
    const link = `${form.dataset.setHomework}/challenges/${form.querySelector("select")?.value}?student=`;
    render(
      <>
        <Copy label={t("homework.link")} text={link} />
        <a href={link}>{t("homework.try")}</a>
      </>,
      form.querySelector("[data-result]") ?? form,
    );
  };
  form.addEventListener("change", show);
  form.addEventListener("submit", (event) => event.preventDefault());
  show();
}
