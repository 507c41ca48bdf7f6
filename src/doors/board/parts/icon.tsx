import type { VNode } from "preact";
import type { Box } from "../../server/contract.ts";
import { STATE_NAMES } from "../data/states.ts";

const RING = "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2Z";

const PATHS = {
  ready: `${RING}M7 5.8 10 8l-3 2.2Z`,
  "in-progress": `${RING}M8 5v3l2 1.5`,
  rework: "M3 8a5 5 0 1 0 1.6-3.7M4.3 1.8v2.8h2.8",
  "in-review":
    "M1.5 8S4 3.5 8 3.5 14.5 8 14.5 8 12 12.5 8 12.5 1.5 8 1.5 8ZM8 6.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3Z",
  blocked: `${RING}M5.5 8h5`,
  closed: `${RING}M5.5 8.2l1.8 1.8 3.2-3.7`,
  held: `${RING}M6.5 6v4M9.5 6v4`,
  triage: "M2 9l2-6h8l2 6v4H2ZM2 9h3.5l1 2h3l1-2H14",
  epic: "M8 2l6 3-6 3-6-3ZM2 8l6 3 6-3M2 11l6 3 6-3",
  ignored: `${RING}M4 12l8-8`,
  open: RING,
  missing: `${RING}M8 5v3.5M8 11v0`,
  alert: "M8 2.5 14.5 13.5h-13ZM8 6.5v3M8 11.5v0",
  pull: "M4 2.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3ZM4 5.5v8M12 10.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3ZM12 10.5V6a2 2 0 0 0-2-2H8",
  graph: "M1.5 6h4v4h-4ZM10.5 2h4v4h-4ZM10.5 10h4v4h-4ZM5.5 8H8M10.5 4H8v8h2.5",
  search: "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9ZM10.5 10.5l3 3",
  filter: "M2 4h12M4.5 8h7M6.5 12h3",
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  tick: "M3 8.5l3.2 3.2L13 4.8",
  question: `${RING}M6.3 6.4A1.8 1.8 0 1 1 8 8.3v.5M8 11v0`,
  onward: "M3 8h10M9 4l4 4-4 4",
  cross: "M4 4l8 8M12 4l-8 8",
  outside: "M7 3H3v10h10V9M9.5 2.5h4v4M13.5 2.5l-6 6",
  keyboard: "M1.5 4h13v8h-13ZM4.5 6.8v0M8 6.8v0M11.5 6.8v0M5.5 9.5h5",
  person: "M8 2.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5ZM3 13.5c.5-2.5 2.5-3.5 5-3.5s4.5 1 5 3.5",
  agent: "M3 5h10v8H3ZM8 5V2.5M6 8.5v1M10 8.5v1",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

/** A button that shows only an icon. `hotkey` is added to its tooltip. */
export function IconButton(props: { icon: IconName; label: string; hotkey: string; onClick: () => void }): VNode {
  const { icon, label, hotkey, onClick } = props;
  return (
    <button
      type="button"
      class="quiet square"
      data-repeats
      aria-label={label}
      title={`${label} (${hotkey})`}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

/** Each state has a shape as well as a colour. `named` is for where no word for the state stands beside it. */
export function StateIcon({ state, named }: { state: Box["state"]; named?: boolean }): VNode {
  return (
    <span class="state-icon" data-state={state} title={named ? STATE_NAMES[state] : undefined}>
      <Icon name={state} />
      {named && <span class="unseen">{STATE_NAMES[state]}: </span>}
    </span>
  );
}
