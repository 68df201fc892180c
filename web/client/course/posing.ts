import { useEffect, useState } from "preact/hooks";
import { type Answered, ask } from "./ask";

/** One asking of a question. A new object asks afresh. */
export interface Asking {
  item: string;
  seed: number;
}

interface Posing<A> {
  /** The latest reply, and what it answers. It stays while the next one is on its way. */
  posed?: { asking: A; reply: Answered };
  waiting: boolean;
  retry: () => void;
}

/** Fetches a question in the page's language. */
export function usePosing<A extends Asking>(asking?: A): Posing<A> {
  const [posed, setPosed] = useState<Posing<A>["posed"]>();
  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (!asking) return setPosed(undefined);
    let wanted = true;
    ask({ op: "pose", item: asking.item, seed: asking.seed }).then((reply) => wanted && setPosed({ asking, reply }));
    return () => {
      wanted = false;
    };
  }, [asking, tries]);
  const retry = (): void => {
    setPosed(undefined);
    setTries(tries + 1);
  };
  return { posed, waiting: !!asking && posed?.asking !== asking, retry };
}
