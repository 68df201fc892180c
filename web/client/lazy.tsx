import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "./boot";
import { IconButton } from "./icons";

export type Loader<Props> = () => Promise<{ default: ComponentType<Props> }>;

/** How long after a failed download the next attempt comes, in milliseconds. */
const RETRY = 1500;

/**
 * Stands in for a component that could not be downloaded. One that can be closed was a dialog.
 * It also advises a reload, since older browsers never ask again for a module that has failed.
 */
function Unavailable({ onClose }: { onClose?: () => void }): JSX.Element {
  return (
    <p class={onClose ? "toast bad for-dialog" : "toast bad"} role="alert">
      {t("unavailable")}
      {onClose && <IconButton icon="close" label={t("close")} onClick={onClose} />}
    </p>
  );
}

/**
 * A component that is downloaded when first shown. While that fails, a notice
 * takes its place and the download is tried again. The loader must keep its identity.
 */
export function useLazy<Props>(load?: Loader<Props>): ComponentType<Props> | undefined {
  const [loaded, setLoaded] = useState<{ load: Loader<Props>; component: ComponentType<Props> }>();
  useEffect(() => {
    if (!load) return;
    let wanted = true;
    const attempt = async (): Promise<void> => {
      const module = await load().catch(() => undefined);
      if (!wanted) return;
      setLoaded({ load, component: module?.default ?? (Unavailable as ComponentType<Props>) });
      if (!module) setTimeout(() => wanted && attempt(), RETRY);
    };
    attempt();
    return () => {
      wanted = false;
    };
  }, [load]);
  return loaded?.load === load ? loaded?.component : undefined;
}
