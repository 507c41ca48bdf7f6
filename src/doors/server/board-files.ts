import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Handler } from "hono";

/** Each route with its file and content type. */
export const BOARD_FILES: Record<string, [string, string]> = {
  "/": ["index.html", "text/html"],
  "/board/board.js": ["board.js", "text/javascript"],
  "/board/board.css": ["board.css", "text/css"],
  "/board/icon.svg": ["icon.svg", "image/svg+xml"],
  "/board/licenses.txt": ["licenses.txt", "text/plain"],
};

const POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

export function boardFile(name: string, type: string): Handler {
  return async (http) => {
    // The bundler puts this module in `chunks/`, beside `board/`.
    const text = await readFile(join(import.meta.dirname, "../board", name), "utf8");
    return http.body(text, 200, { "content-type": `${type}; charset=utf-8`, "content-security-policy": POLICY });
  };
}
