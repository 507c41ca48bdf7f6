import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { closeOverlay } from "../data/overlay.ts";
import { useQueue } from "../data/queue.ts";
import { forgetToken, storedToken } from "../data/secrets.ts";
import { Dialog } from "../parts/dialog.tsx";
import { letterKeys } from "./shortcuts.ts";

const KEYS = [
  { keys: "/", does: "Search" },
  { keys: "↑ ↓ k j", does: "Move within a column" },
  { keys: "← → h l", does: "Move between columns" },
  { keys: "Enter", does: "Open the task" },
  { keys: "g", does: "Show its graph" },
  { keys: "e", does: "Edit the open task", writes: true },
  { keys: "n", does: "New task", writes: true },
  { keys: "Ctrl Enter", does: "Send a form", writes: true },
  { keys: "1–7", does: "Switch view" },
  { keys: "Esc", does: "Go back" },
  { keys: "?", does: "This help" },
];

export function Help(): VNode {
  const { readOnly } = useQueue();
  const [areOn, setOn] = useState(letterKeys.areOn());
  function toggle(): void {
    letterKeys.turn(!areOn);
    setOn(!areOn);
  }
  return (
    <Dialog title="Keyboard" size="small" onClose={closeOverlay}>
      <div class="fields">
        <dl class="wide key-list">
          {KEYS.filter(({ writes }) => !(writes && readOnly)).map(({ keys, does }) => (
            <div key={does}>
              <dt>{does}</dt>
              <dd>
                {keys.split(" ").map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dd>
            </div>
          ))}
        </dl>
        <label class="wide check">
          <input type="checkbox" checked={areOn} onChange={toggle} />
          Use single-character shortcuts
        </label>
      </div>
      {storedToken() !== null && (
        <footer>
          <p class="faint">This also discards the drafts, in every tab.</p>
          <button type="button" onClick={forgetToken}>
            Forget the token
          </button>
        </footer>
      )}
    </Dialog>
  );
}
