import type { JSX } from "preact";
import { t } from "../boot";
import { IconButton } from "../icons";
import type { File as TextFile } from "../wire";

/** The most that is sent at once, which leaves room for escapes within the limit on a message. */
const LARGEST = 480 * 1024;
/** Redis's own redis.conf is nearly all comments, so far more may be chosen than is sent. */
const LARGEST_CHOSEN = 16 * LARGEST;
/** A comment that cannot be the heading of a pasted file, or the first line of a script. */
const PLAIN_COMMENT = /^#(?!!|.*\.\w{3,4}\b).*$/gm;

export const tooBig = (): string => t("scenarios.too-big", { max: LARGEST / 1024 });

const fits = (files: TextFile[]): boolean => new Blob(files.map((file) => file.content)).size <= LARGEST;

/** The files as they can be sent, if need be with their comments blanked. It is undefined if they are too big even so. */
export function sendable(files: TextFile[]): TextFile[] | undefined {
  if (fits(files)) return files;
  const withoutComments = files.map(({ name, content }) => ({ name, content: content.replace(PLAIN_COMMENT, "") }));
  return fits(withoutComments) ? withoutComments : undefined;
}

const boxName = (index: number): string => (index === 0 ? t("scenarios.pasted") : t("import.box-name", { number: index + 1 }));

export function pastedFiles(boxes: string[]): TextFile[] {
  return boxes.map((content, index) => ({ name: boxName(index), content })).filter((file) => file.content.trim());
}

interface PickerProps {
  label: string;
  onFiles: (files: TextFile[]) => void;
  onRefusal: (cause: string) => void;
}

export function FilePicker({ label, onFiles, onRefusal }: PickerProps): JSX.Element {
  const read = async (input: HTMLInputElement): Promise<void> => {
    const chosen = [...(input.files ?? [])];
    if (chosen.reduce((sum, file) => sum + file.size, 0) > LARGEST_CHOSEN) onRefusal(tooBig());
    else if (chosen.length)
      onFiles(await Promise.all(chosen.map(async (file) => ({ name: file.name, content: await file.text() }))));
    input.value = "";
  };
  return (
    <label class="button">
      {label}
      <input class="unseen" type="file" multiple onChange={(event) => read(event.currentTarget)} />
    </label>
  );
}

/** A box for each file that is pasted. */
export function Boxes({ boxes, onChange }: { boxes: string[]; onChange: (boxes: string[]) => void }): JSX.Element {
  return (
    <ul class="own-files">
      {boxes.map((text, index) => {
        const label = index === 0 ? t("scenarios.paste") : t("import.box", { number: index + 1 });
        return (
          <li key={label}>
            <textarea
              aria-label={label}
              placeholder={label}
              rows={boxes.length > 1 ? 3 : 5}
              spellcheck={false}
              value={text}
              onInput={(event) => onChange(boxes.map((old, i) => (i === index ? event.currentTarget.value : old)))}
            />
            {boxes.length > 1 && (
              <IconButton
                icon="close"
                label={t("import.remove", { name: boxName(index) })}
                onClick={() => onChange(boxes.filter((_, i) => i !== index))}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** The files of earlier uploads. They stay, since a deployment's files often lie in several folders. */
export function Uploads({ files, onChange }: { files: TextFile[]; onChange: (files: TextFile[]) => void }): JSX.Element | null {
  return files.length ? (
    <ul class="own-files" aria-label={t("import.chosen")}>
      {files.map((file, index) => (
        <li key={`${index} ${file.name}`}>
          <code>{file.name}</code>
          <IconButton
            icon="close"
            label={t("import.remove", { name: file.name })}
            onClick={() => onChange(files.filter((other) => other !== file))}
          />
        </li>
      ))}
    </ul>
  ) : null;
}
