import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { MenuProps } from "../lab/Command";
import { Sentence } from "../text";
import type { Reply } from "../wire";

/** What a message says, and what it carries, under the names that the paper or the real system uses. */
export function Fields({ player, target: { cluster, flight } }: MenuProps<"message">): JSX.Element {
  const [reply, setReply] = useState<Reply>();
  useEffect(() => {
    const inspect = { cluster: cluster.index, id: flight.id, sent: flight.sent };
    player.ask({ op: "inspect", position: player.position(), inspect }).then(setReply);
  }, []);
  if (reply?.error) return <p>{reply.error}</p>;
  return (
    <>
      <blockquote aria-live="polite">{reply?.inspected && <Sentence text={reply.inspected.says} />}</blockquote>
      <dl aria-live="polite" data-fields>
        {reply?.inspected?.fields.map(({ name, value }) => (
          <div key={name}>
            <dt>
              <code>{name}</code>
            </dt>
            <dd>
              <Sentence text={value} />
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
