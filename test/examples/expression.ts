import { runInNewContext } from "node:vm";

const TOKEN = /\s+|'(?:[^']|'')*'|[A-Za-z_][\w.*-]*|[!=>]=|&&|\|\||[!(),]|(.)/gs;

/** GitHub compares text without regard to case, and a missing value as empty text. */
const folded = (value) =>
  typeof value === "string" ? value.toLowerCase() : Array.isArray(value) ? value.map(folded) : (value ?? "");

/** A `*` in the path takes the rest of it from each element of a list. */
function valueAt(value, [key, ...rest]) {
  if (key === undefined) return value;
  return key === "*" ? (value ?? []).map((one) => valueAt(one, rest)) : valueAt(value?.[key], rest);
}

const FUNCTIONS = {
  startsWith: (text, start) => text.startsWith(start),
  contains: (whole, part) => whole.includes(part),
  fromJSON: JSON.parse,
};

/**
 * Evaluates the part of GitHub's expression language that the example workflows use, in which the operators bind as in
 * JavaScript. Text comes back in lower case. Any other syntax throws.
 */
export function evaluateExpression(expression, contexts) {
  const source = expression.replace(TOKEN, (token, unknown) => {
    if (unknown) throw new Error(`Cannot evaluate "${unknown}" in: ${expression}`);
    if (token.startsWith("'")) return JSON.stringify(folded(token.slice(1, -1).replaceAll("''", "'")));
    if (token === "==" || token === "!=") return `${token}=`;
    if (!/^\w/.test(token) || token in FUNCTIONS) return token;
    const path = token.split(".");
    if (!(path[0] in contexts)) throw new Error(`There is no context or function "${path[0]}"`);
    return JSON.stringify(folded(valueAt(contexts, path)));
  });
  return runInNewContext(source, { ...FUNCTIONS });
}

export function expand(text, contexts) {
  return text.replace(/\$\{\{(.*?)\}\}/gs, (_, expression) => evaluateExpression(expression, contexts));
}
