import { useEffect, useState } from "preact/hooks";
import { type Answered, ask } from "./ask";

/** Names a question and its random variant. Passing a new object fetches the question again, even with the same values. */
export interface QuestionId {
  item: string;
  seed: number;
}

interface QuestionRequest<A> {
  /** The latest reply, and what it answers. It stays while the next one is on its way. */
  fetched?: { id: A; reply: Answered };
  waiting: boolean;
  retry: () => void;
}

/** Fetches a question in the page's language. */
export function useQuestion<A extends QuestionId>(id?: A): QuestionRequest<A> {
  const [fetched, setFetched] = useState<QuestionRequest<A>["fetched"]>();
  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (!id) return setFetched(undefined);
    let wanted = true;
    ask({ op: "pose", item: id.item, seed: id.seed }).then((reply) => wanted && setFetched({ id, reply }));
    return () => {
      wanted = false;
    };
  }, [id, tries]);
  const retry = (): void => {
    setFetched(undefined);
    setTries(tries + 1);
  };
  return { fetched, waiting: !!id && fetched?.id !== id, retry };
}
