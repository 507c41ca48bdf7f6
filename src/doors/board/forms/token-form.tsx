import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { keepToken, request, toApiError } from "../data/api.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Notice } from "../parts/notice.tsx";

/** Opens over the page, so that a token which stops working costs no typed text. */
export function TokenForm(): VNode {
  const [token, setToken] = useState("");
  const [remember, setRemember] = useState(false);
  const [problem, setProblem] = useState("");

  async function submit(): Promise<void> {
    setProblem("");
    const error = await request("queue", {}, token.trim()).then(() => null, toApiError);
    if (error?.status === 401) setProblem("The server did not accept that token.");
    else if (error?.status === 0) setProblem(error.message);
    else keepToken(token.trim(), remember);
  }

  return (
    <Dialog title="This board needs a token" size="small">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void submit();
        }}
      >
        <div class="fields">
          <p class="wide faint">
            Enter the <code>READYQ_API_TOKEN</code> that the server was started with.
          </p>
          {/* It has no name, so that no submission could put it in an address. */}
          <label class="wide">
            Token
            <input
              type="password"
              required
              autofocus
              autocomplete="current-password"
              pattern="[ -~]+"
              title="Letters, digits and punctuation, with no accents"
              value={token}
              onInput={(event) => setToken(event.currentTarget.value)}
            />
          </label>
          <label class="wide check">
            <input type="checkbox" checked={remember} onChange={() => setRemember(!remember)} />
            Remember it on this device
          </label>
        </div>
        <footer>
          {problem && <Notice tone="error">{problem}</Notice>}
          <button type="submit" class="primary">
            Open the board
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
