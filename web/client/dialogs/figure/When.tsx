import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { moment, t } from "../../boot";
import type { Outline } from "../../wire";
import type { ChoiceProps, Stretch } from "./choices";
import { type Option, Row, Select } from "./controls";

interface TimeProps {
  name: "from" | "to" | "at";
  time: number;
  /** The times on offer, each with what happens there. */
  offered: [time: number, title: string][];
  onChange: (time: number) => void;
}

/** A time, chosen by its chapter or typed in seconds. */
function Time({ name, time, offered, onChange }: TimeProps): JSX.Element {
  // Chapters can overlap, so they do not always end in the order in which they begin.
  const inOrder = [...offered].sort(([a], [b]) => a - b);
  const options = inOrder.map(([at, title]): Option => [String(at), `${title} · ${moment(at)}`]);
  const type = ({ currentTarget: field }: { currentTarget: HTMLInputElement }): void => {
    if (field.reportValidity()) onChange(Math.round(field.valueAsNumber * 1e6));
  };
  return (
    <Row label={t(`figure.${name}`)}>
      <Select
        label={t(`figure.${name}`)}
        options={options}
        value={String(time)}
        other={t("figure.other-time")}
        onChange={(value) => onChange(Number(value))}
      />
      <SecondsField label={t(`figure.${name}-seconds`)} time={time} onChange={type} />
      <span aria-hidden="true">{t("figure.seconds")}</span>
    </Row>
  );
}

interface FieldProps {
  label: string;
  time: number;
  onChange: (event: { currentTarget: HTMLInputElement }) => void;
}

/** The field is written only when its time changes, so that a redrawn dialog does not undo what is being typed. */
function SecondsField({ label, time, onChange }: FieldProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (field.current) field.current.value = String(time / 1e6);
  }, [time]);
  return <input ref={field} type="number" required min={0} max={3600} step="any" aria-label={label} onChange={onChange} />;
}

/** The moment of the logs or the cluster. `now` is the one on screen. */
export function Moment({ choices, choose, outline, now }: ChoiceProps & { outline: Outline; now: number }): JSX.Element {
  const offered: TimeProps["offered"] = outline.chapters.map(({ to, title }) => [to, title]);
  return (
    <Time name="at" time={choices.at} offered={[[now, t("figure.on-screen")], ...offered]} onChange={(at) => choose({ at })} />
  );
}

interface StretchProps {
  outline: Outline;
  stretch: Stretch;
  onChange: (stretch: Stretch) => void;
}

/** The stretch of a message diagram. An end that passes the other takes that along, to the edge of its episode. */
export function StretchChoice({ outline: { chapters, episodes }, stretch, onChange }: StretchProps): JSX.Element {
  const { from, to } = stretch;
  const whole = { from: episodes[0]?.from ?? 0, to: Math.max(0, ...episodes.map((episode) => episode.to)) };
  const options = episodes.map(
    (episode): Option => [`${episode.from} ${episode.to}`, `${episode.title} · ${moment(episode.from)}`],
  );
  if (episodes.length > 1) options.push([`${whole.from} ${whole.to}`, t("figure.all-episodes")]);
  const pick = (value: string): void => {
    const [start = 0, end = 0] = value.split(" ").map(Number);
    onChange({ from: start, to: end });
  };
  const startAt = (time: number): void =>
    onChange({ from: time, to: time < to ? to : (episodes.find((episode) => episode.to >= time)?.to ?? time) });
  const endAt = (time: number): void =>
    onChange({ from: time > from ? from : (episodes.findLast((episode) => episode.from <= time)?.from ?? 0), to: time });
  return (
    <>
      <Row label={t("figure.episode")}>
        <Select
          label={t("figure.episode")}
          options={options}
          value={`${from} ${to}`}
          other={t("figure.other-stretch")}
          onChange={pick}
        />
      </Row>
      <Time name="from" time={from} offered={chapters.map((chapter) => [chapter.from, chapter.title])} onChange={startAt} />
      <Time name="to" time={to} offered={chapters.map((chapter) => [chapter.to, chapter.title])} onChange={endAt} />
    </>
  );
}
