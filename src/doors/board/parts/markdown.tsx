import MarkdownIt, { type Token } from "markdown-it";
import { h, type ComponentChild, type VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Icon } from "./icon.tsx";
import { Prose } from "./prose.tsx";

/** Past these, a text is shown as it was typed. Some shapes cost far more to parse or draw than their length. */
const LONGEST = 20_000;
const MOST_BLOCKS = 5000;
/** markdown-it drops whatever is nested deeper than its own limit, so ours comes first. */
const DEEPEST = 40;

const parser = new MarkdownIt({ html: false, breaks: true, linkify: true });

interface Branch {
  token: Token;
  children: Branch[];
}

/**
 * Markdown as elements, and never as a string of HTML. HTML in it stays text, and an image becomes a link, so that
 * nothing is loaded from elsewhere. `about` is whose `#12` it is.
 */
export function Markdown({ text, about }: { text: string; about: string }): VNode {
  const tree = useMemo(() => parse(text), [text]);
  return (
    <div class={tree ? "markdown" : "text"} dir="auto">
      {tree ? tree.map((branch) => draw(branch, about)) : text}
    </div>
  );
}

function parse(text: string): Branch[] | null {
  if (text.length > LONGEST) return null;
  const tokens = parser.parse(text, {});
  if (tokens.length > MOST_BLOCKS) return null;
  const all = tokens.flatMap((token) => (token.type === "inline" ? token.children! : [token]));

  const open: Branch[][] = [[]];
  for (const token of all) {
    if (open.length > DEEPEST) return null;
    // A tight list's paragraphs are hidden.
    if (token.hidden) continue;
    const branch: Branch = { token, children: [] };
    if (token.nesting === -1) open.pop();
    else open.at(-1)!.push(branch);
    if (token.nesting === 1) open.push(branch.children);
  }
  return open[0]!;
}

/** `about` is null inside a link, which cannot hold another. */
function draw({ token, children }: Branch, about: string | null): ComponentChild {
  const inside = (): ComponentChild[] => children.map((child) => draw(child, token.tag === "a" ? null : about));
  switch (token.type) {
    case "text":
      return about === null ? token.content : <Prose text={token.content} about={about} />;
    case "code_inline":
      return <code>{token.content}</code>;
    case "fence":
    case "code_block":
      return <pre>{token.content}</pre>;
    case "link_open":
      return outsideLink(token.attrGet("href"), inside());
    case "image":
      return outsideLink(about === null ? null : token.attrGet("src"), `Image: ${token.content || "untitled"}`);
    case "heading_open":
      return <h4>{inside()}</h4>;
    case "ordered_list_open":
      return <ol start={Number(token.attrGet("start") ?? 1)}>{inside()}</ol>;
    case "list_item_open":
      return listItem(children, about);
    default:
      // markdown-it's own tag, such as `p` or `td`. No attribute is carried over.
      return h(token.tag, null, inside());
  }
}

function outsideLink(address: string | number | null, label: ComponentChild): ComponentChild {
  if (typeof address !== "string" || !/^https?:\/\//i.test(address)) return label;
  return (
    <a href={address} title={address} target="_blank" rel="noreferrer">
      {label}
    </a>
  );
}

function listItem(children: Branch[], about: string | null): VNode {
  const [first, ...rest] = children[0]?.token.tag === "p" ? [...children[0].children, ...children.slice(1)] : children;
  const box = first?.token.type === "text" ? /^\[([ xX])\] /.exec(first.token.content) : null;
  if (!first || !box) return <li>{children.map((child) => draw(child, about))}</li>;
  return (
    <li class="checkbox">
      <Icon name={box[1] === " " ? "open" : "closed"} />
      <span class="unseen">{box[1] === " " ? "To do: " : "Done: "}</span>
      <Prose text={first.token.content.slice(box[0].length)} about={about ?? ""} />
      {rest.map((child) => draw(child, about))}
    </li>
  );
}
