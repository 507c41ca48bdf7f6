/** A path or a glob, as the names between its slashes. It also covers everything beneath what it matches. */
export interface Glob {
  names: string[];
  /** Its last name has an extension, so no wildcard is taken to reach beneath it. */
  isFile: boolean;
}

const ANY_DEPTH = "**";
const MOST_ALTERNATIVES = 32;
const BRACES = /\{([^{}]*,[^{}]*)\}/;

export function isWild(name: string): boolean {
  return name.includes("*") || name.includes("?");
}

/** One for each alternative in braces. Case is ignored, as some file systems do. Square brackets are plain text. */
export function toGlobs(path: string): Glob[] {
  return alternatives(path.toLowerCase()).map((text) => {
    const names = text.split("/").filter(Boolean);
    // As in .gitignore, `*.md` is at any depth.
    if (names.length === 1 && isWild(text)) names.unshift(ANY_DEPTH);
    return { names, isFile: /[^/]\.[a-z\d]+$/.test(text) };
  });
}

function alternatives(path: string): string[] {
  const texts = [path];
  for (let at = 0; at < texts.length;) {
    const text = texts[at]!;
    const braces = BRACES.exec(text);
    if (!braces) at++;
    else texts.splice(at, 1, ...braces[1]!.split(",").map((choice) => text.replace(BRACES, () => choice)));
    if (texts.length > MOST_ALTERNATIVES) return [`${path.slice(0, path.indexOf("{"))}*`];
  }
  return texts;
}

/** Whether some file could lie under both. */
export function globsMeet(a: Glob, b: Glob): boolean {
  return canAlign(a.names, b.names, ANY_DEPTH, namesMeet, (i, j, paired) => {
    const [ended, other] = i === a.names.length ? [a, b.names[j - 1]] : [b, a.names[i - 1]];
    // `next.js` is a folder after all if the other path goes on through it.
    return !ended.isFile || (paired && !isWild(other!));
  });
}

function namesMeet(a: string, b: string): boolean {
  if (!isWild(a) && !isWild(b)) return a === b;
  const lettersMeet = (x: string, y: string): boolean => x === y || x === "?" || y === "?";
  return canAlign(a, b, "*", lettersMeet, () => false);
}

/**
 * Whether two patterns can match the same sequence, where `star` stands for any run. It tries each pair of places at
 * most twice, so no pattern makes it slow. `mayStop` is asked when only one has ended.
 */
function canAlign(
  a: ArrayLike<string>,
  b: ArrayLike<string>,
  star: string,
  meet: (x: string, y: string) => boolean,
  mayStop: (i: number, j: number, paired: boolean) => boolean,
): boolean {
  const tried = new Set<number>();
  const pending: [i: number, j: number, paired: boolean][] = [[0, 0, false]];
  while (pending.length > 0) {
    const [i, j, paired] = pending.pop()!;
    const [x, y] = [a[i], b[j]];
    if (x === undefined && y === undefined) return true;
    if ((x === undefined || y === undefined) && mayStop(i, j, paired)) return true;
    if (tried.has(i * (b.length + 1) + j)) continue;
    tried.add(i * (b.length + 1) + j);
    if (x === star || y === star) {
      if (x !== undefined) pending.push([i + 1, j, false]);
      if (y !== undefined) pending.push([i, j + 1, false]);
    } else if (x !== undefined && y !== undefined && meet(x, y)) pending.push([i + 1, j + 1, true]);
  }
  return false;
}
