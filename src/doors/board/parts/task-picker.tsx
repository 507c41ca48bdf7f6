import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { Box, TaskPage } from "../../server/contract.ts";
import { get } from "../data/api.ts";
import { idOfReference, useNamer } from "../data/queue.ts";
import { useLoaded } from "../data/use-loaded.ts";
import { StateIcon } from "./icon.tsx";

const MOST_OFFERED = 6;

interface Props {
  label: string;
  /** The repository in which a bare number is read. */
  home: string;
  except: readonly string[];
  onPick: (id: string) => void;
}

type Offer = Pick<Box, "id" | "title" | "state">;

/** Finds a task by its words, or takes any reference, also to one that the server does not have. */
export function TaskPicker({ label, home, except, onPick }: Props): VNode {
  const name = useNamer();
  const list = useId();
  const [text, setText] = useState("");
  const [active, setActive] = useState(0);
  const search = text.trim();
  const found = useLoaded(search, (signal) => find(search, except.length, signal), null);

  const typed = idOfReference(search, home);
  const matches = search === "" ? [] : (found.data ?? []);
  const exact: Offer[] = typed
    ? [matches.find(({ id }) => id === typed) ?? { id: typed, title: null, state: "open" }]
    : [];
  const offers = [...exact, ...matches.filter(({ id }) => id !== typed)]
    .filter(({ id }) => !except.includes(id))
    .slice(0, MOST_OFFERED);

  function type(next: string): void {
    setText(next);
    setActive(0);
  }

  function pick(id: string): void {
    type("");
    onPick(id);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (search === "" || event.isComposing) return;
    const offer = offers[active];
    if (event.key === "ArrowDown") setActive(Math.max(0, Math.min(active + 1, offers.length - 1)));
    else if (event.key === "ArrowUp") setActive(Math.max(active - 1, 0));
    else if (event.key === "Escape") type("");
    else if (event.key !== "Enter") return;
    // Until the answer comes, the matches are those of the text before.
    else if (offer && (!found.pending || offer.id === typed)) pick(offer.id);
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <div class="picker">
      <input
        type="text"
        role="combobox"
        aria-label={label}
        aria-autocomplete="list"
        aria-expanded={offers.length > 0}
        aria-controls={list}
        aria-activedescendant={offers[active] && `${list}-${active}`}
        autocomplete="off"
        placeholder="Title or #number"
        value={text}
        // Text that was typed and never picked must not pass for a link.
        ref={(input) =>
          input?.setCustomValidity(search === "" ? "" : "Pick a task from the list, or clear this field.")
        }
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <ul id={list} role="listbox" aria-label="Matching tasks" hidden={offers.length === 0}>
        {offers.map(({ id, title, state }, at) => (
          <li
            key={id}
            id={`${list}-${at}`}
            role="option"
            class="task-line"
            aria-selected={at === active}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => pick(id)}
          >
            <StateIcon state={state} named={title !== null} />
            <span class="name">{name(id)}</span> <bdi class="title">{title}</bdi>
          </li>
        ))}
      </ul>
      {search !== "" && offers.length === 0 && !found.pending && (
        <p class="hint" role="status">
          {found.error?.message ?? "No other open task matches."}
        </p>
      )}
    </div>
  );
}

async function find(search: string, spare: number, signal: AbortSignal): Promise<Offer[]> {
  if (search === "") return [];
  const query = new URLSearchParams({ search, limit: String(Math.min(MOST_OFFERED + spare, 100)) });
  return (await get<TaskPage>(`tasks?${query.toString()}`, signal)).tasks;
}
