import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../core/model/wording.ts";
import type { ShownTask } from "../../server/contract.ts";
import { taskPath } from "../data/api.ts";
import { moment, useNow } from "../data/clock.ts";
import { useGet } from "../data/use-loaded.ts";
import { Markdown } from "../parts/markdown.tsx";

const AT_FIRST = 5;
const MORE = 20;

/** Insiders' comments, the latest last. They come from GitHub, so they are read apart from the rest of the panel. */
export function Comments({ id }: { id: string }): VNode | null {
  const now = useNow();
  const { data, error } = useGet<ShownTask>(taskPath(id));
  const [shown, setShown] = useState(AT_FIRST);
  if (!data && !error) return null;
  const { comments = null, commentsWithheld: withheld = 0 } = data ?? {};
  if (comments?.length === 0 && withheld === 0) return null;
  const earlier = (comments?.length ?? 0) - shown;
  return (
    <section aria-label="Comments">
      <h3>Comments {comments && comments.length > 0 && <span class="count">{comments.length}</span>}</h3>
      {!comments && <p class="faint">They could not be read just now.</p>}
      {earlier > 0 && (
        <button type="button" class="quiet" data-repeats onClick={() => setShown(shown + MORE)}>
          Show earlier ones <span class="count">{earlier} left</span>
        </button>
      )}
      {comments?.slice(-shown).map(({ id: key, author, body, createdAt }) => (
        <article key={key} class="comment">
          <header>
            <bdi class="actor">{author}</bdi> <time dateTime={createdAt}>{moment(createdAt, now)}</time>
          </header>
          <Markdown text={body} about={id} />
        </article>
      ))}
      {withheld > 0 && (
        <p class="faint">{counted(withheld, "comment")} by outsiders or bots, or hidden, can be read only on GitHub.</p>
      )}
    </section>
  );
}
