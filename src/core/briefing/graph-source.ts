// A drawing of the graph as Mermaid or DOT source.
import type { Arrow, Box, Drawing } from "../graph/planning/drawing.ts";
import { label } from "./diagram.ts";
import { boxText } from "./graph-tree.ts";

const TITLE_LENGTH = 60;
const COLOURS: Record<Box["state"], string | null> = {
  ready: "#2da44e",
  "in-progress": "#bf8700",
  rework: "#bc4c00",
  "in-review": "#8250df",
  missing: "#cf222e",
  blocked: null,
  held: null,
  triage: null,
  epic: null,
  ignored: null,
  closed: null,
  open: null,
};

/** Boxes go by their places, so that no id has to be a valid name in either language. */
function namer({ nodes }: Drawing): { of(id: string): string; ends(link: Arrow): [string, string] } {
  const names = new Map(nodes.map(({ id }, at) => [id, `n${at}`]));
  const of = (id: string): string => names.get(id)!;
  return {
    of,
    ends: (link) => (link.type === "parent" ? [of(link.parent), of(link.child)] : [of(link.blocker), of(link.blocked)]),
  };
}

export function mermaid(drawing: Drawing, root: string | null): string {
  const name = namer(drawing);
  const boxes = drawing.nodes.map(
    (box) => `${name.of(box.id)}["${label(boxText(box, TITLE_LENGTH))}<br>${box.state}"]`,
  );
  const arrows = drawing.links.map((link) =>
    name.ends(link).join(link.type === "parent" ? " -.->|child| " : link.resolved ? " -->|resolved| " : " --> "),
  );
  const styles = Object.entries(COLOURS)
    .filter(([, colour]) => colour)
    .flatMap(([state, colour], at) => {
      const members = drawing.nodes.filter((box) => box.state === state).map(({ id }) => name.of(id));
      return members.length > 0 ? [`classDef s${at} stroke:${colour}`, `class ${members.join(",")} s${at}`] : [];
    });
  const marked = root === null ? [] : [`style ${name.of(root)} stroke-width:4px`];
  return ["flowchart LR", ...boxes, ...arrows, ...styles, ...marked].join("\n  ");
}

/** Graphviz reads backslash escapes and HTML entities inside a quoted label. */
function dotText(text: string): string {
  return text.replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;");
}

export function dot(drawing: Drawing, root: string | null): string {
  const name = namer(drawing);
  const boxes = drawing.nodes.map((box) => {
    const colour = COLOURS[box.state] ? `, color="${COLOURS[box.state]}"` : "";
    const marked = box.id === root ? ", penwidth=3" : "";
    return `${name.of(box.id)} [label="${dotText(boxText(box, TITLE_LENGTH))}\\n${box.state}"${colour}${marked}];`;
  });
  const arrows = drawing.links.map((link) => {
    const style =
      link.type === "parent" ? ' [style=dashed, label="child"]' : link.resolved ? ' [label="resolved"]' : "";
    return `${name.ends(link).join(" -> ")}${style};`;
  });
  return `${["digraph readyq {", "rankdir=LR;", "node [shape=box];", ...boxes, ...arrows].join("\n  ")}\n}`;
}
