// The list of pull requests that a stacking tool, or a person, writes into each of them.
import type { Id } from "../../model/id.ts";
import { type Block, emptyLine, type Line } from "../markdown/line.ts";
import { type BodyContext, toPassage } from "../words/passage.ts";

interface Layer {
  line: Line;
  /** Null for the trunk, and for "this PR" without its number. */
  id: Id | null;
  isSelf: boolean;
}

const POINTER =
  /->|<-|[←→⬅➡◀▶👈👉⭐📍]|:(?:point|arrow)_\w+:|\bthis (?:pr|pull request|one|change)\b|\byou are here\b|\(current\)/iu;
const ARROW = /->|<-|[←→]/;
const TRUNK = /^\W*(?:main|master|develop|dev|trunk)\W*$/i;
const STACK = /stack|\bchain\b|\bseries\b|dependency tree|merge order/i;
/** ghstack, Sapling, spr, Graphite and GitButler write a flat list with the newest first. */
const NEWEST_FIRST =
  /ghstack|sapling|\bspr\b|graphite|gitbutler|(?:oldest|base) (?:at|on) (?:the )?bottom|bottom[ -](?:to[ -]top|up)|newest (?:first|at top)|those below/i;
const OLDEST_FIRST =
  /(?:oldest|base) (?:first|(?:at|on) (?:the )?top)|top[ -](?:to[ -]bottom|down)|merge order|in (?:this )?order|those above/i;

/** Finds each list that has this pull request among others, and records those that it is built on. */
export function readStacks(context: BodyContext, blocks: Block[]): void {
  const lines = blocks.flatMap((block) =>
    block.kind === "table" ? block.rows.map(rowAsItem) : block.kind === "line" ? block : [],
  );
  const stackOn = (around: string[], layers: Layer[]): void =>
    context.findings.stackOn(layersBelow(layers, around, context.findings.self));
  for (let from = 0; from < lines.length; from++) {
    let to = from;
    while (lines[to] && lines[to]!.depth > 0) to++;
    const around = [lines[from - 2], lines[from - 1], lines[to]].map((line) => line?.text ?? "");
    const layers = to - from > 1 && lines.slice(from, to).flatMap((line) => layerOf(context, line) ?? []);
    if (layers) stackOn(around, layers);
    else if (ARROW.test(lines[from]!.text)) stackOn(around.slice(1), chainIn(context, lines[from]!));
    from = Math.max(from, to - 1);
  }
}

function rowAsItem(cells: Line[][]): Line {
  const item = { ...emptyLine(), depth: 1 };
  for (const { text, spans } of cells.flat()) {
    const offset = item.text.length;
    item.spans.push(...spans.map((span) => ({ ...span, start: span.start + offset, end: span.end + offset })));
    item.text += `${text} `;
  }
  return item;
}

/** "Stack: #498 → #499 → #500". */
function chainIn(context: BodyContext, line: Line): Layer[] {
  const references = toPassage(context, line).words.filter(({ kind }) => kind === "reference");
  const isChain = references.slice(1).every(({ start }, at) => ARROW.test(line.text.slice(references[at]!.end, start)));
  const layer = { ...line, text: "" };
  return isChain
    ? references.map(({ text }) => ({ line: layer, id: text, isSelf: text === context.findings.self }))
    : [];
}

function layerOf(context: BodyContext, line: Line): Layer | null {
  const references = toPassage(context, line).words.filter(({ kind }) => kind === "reference");
  // A title may mention other issues, and tools put the number at either end of it.
  const own = references.find(({ text }) => text === context.findings.self);
  const id = (own ?? (references[0] && references[0].start < 16 ? references[0] : references.at(-1)))?.text ?? null;
  const isSelf =
    own !== undefined ||
    (id === null && /^\W*this (?:pr|pull request|one)\b|[(←⬅👈] ?this (?:pr|one)\b/iu.test(line.text));
  return id !== null || isSelf || TRUNK.test(line.text) ? { line, id, isSelf } : null;
}

function layersBelow(layers: Layer[], around: string[], self: Id): Id[] {
  const at = layers.findIndex(({ isSelf }) => isSelf);
  const own = layers[at];
  if (!own) return [];
  const isStack = STACK.test(`${around[0]} ${around[1]}`);
  if (!isStack && !(own.id && POINTER.test(own.line.text))) return [];
  const idsOf = (some: Layer[]): Id[] => some.flatMap(({ id }) => id ?? []);

  // git-town, git-spice and Charcoal nest each pull request in the one that it is built on.
  if (layers.some(({ line }) => line.depth !== own.line.depth)) {
    let depth = own.line.depth;
    const holders = layers
      .slice(0, at)
      .toReversed()
      .filter(({ line }) => line.depth < depth && (depth = line.depth));
    if (holders.some(({ id }) => id) || layers[0]!.id !== null || layers[at - 1]?.id === null) return idsOf(holders);
  }
  const [above, below] = [layers.slice(0, at), layers.slice(at + 1)];
  return idsOf(isOldestFirst(layers, [...around, own.line.text].join(" "), self) ? above : below);
}

function isOldestFirst(layers: Layer[], text: string, self: Id): boolean {
  const isTrunk = (layer: Layer): boolean => layer.id === null && !layer.isSelf;
  if (isTrunk(layers[0]!) || isTrunk(layers.at(-1)!)) return isTrunk(layers[0]!);
  if (NEWEST_FIRST.test(text) || OLDEST_FIRST.test(text)) return !NEWEST_FIRST.test(text);
  const numberOf = ({ id }: Layer): number => Number((id ?? self).split("#")[1]);
  return numberOf(layers[0]!) < numberOf(layers.at(-1)!);
}
