import { Store } from "./store.ts";

const SHOWN_FOR = 5000;

export const toast = new Store("");
let timer = 0;

export function tell(text: string): void {
  toast.set(text);
  clearTimeout(timer);
  timer = window.setTimeout(() => toast.set(""), SHOWN_FOR);
}
