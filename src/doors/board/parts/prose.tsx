import type { VNode } from "preact";
import { idOfReference, repoOf, useQueue } from "../data/queue.ts";
import { linkTo } from "../data/route.ts";

const CODE_OR_REFERENCE = /(`[^`\n]{1,200}`|(?<![\w./#&-])(?:[\w.-]{1,100}\/[\w.-]{1,100})?#\d{1,10}\b)/;

/** Text, in which code spans are set as code and references lead to their tasks. `about` is whose `#12` it is; without it, nothing is a link. */
export function Prose({ text, about }: { text: string; about?: string }): VNode {
  const { repos } = useQueue();
  const parts = text.split(CODE_OR_REFERENCE).map((part, at) => {
    if (at % 2 === 0) return part;
    if (part.startsWith("`")) return <code key={at}>{part.slice(1, -1)}</code>;
    const id = about === undefined ? null : idOfReference(part, repoOf(about));
    if (id === null || !repos.some(({ repo }) => repo.toLowerCase() === repoOf(id))) return part;
    return (
      <a key={at} {...linkTo({ task: id })}>
        {part}
      </a>
    );
  });
  return <>{parts}</>;
}
