import type { VNode } from "preact";
import { Icon } from "./icon.tsx";

interface Props {
  values: readonly string[];
  name?: (value: string) => string;
  onChange: (values: string[]) => void;
}

/** Values that can each be taken away. */
export function Chips({ values, name = String, onChange }: Props): VNode {
  const chips = values.map((value) => (
    <button
      key={value}
      type="button"
      class="chip"
      aria-label={`Remove ${name(value)}`}
      onClick={(event) => {
        // The button is about to go, and would take the focus with it.
        event.currentTarget.parentElement!.querySelector<HTMLElement>("input, select")?.focus();
        onChange(values.filter((other) => other !== value));
      }}
    >
      <bdi>{name(value)}</bdi>
      <Icon name="cross" />
    </button>
  ));
  return <>{chips}</>;
}
