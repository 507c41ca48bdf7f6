import { invalid } from "../world/refusal.ts";
import { created, notFound, ok, type Routes } from "./call.ts";
import { pullShape } from "./shapes.ts";

interface PullBody {
  title?: string;
  body?: string;
  head: string;
  base: string;
  draft?: boolean;
  state?: "open" | "closed";
}

export const PULL_WRITE_ROUTES: Routes = {
  "POST /pulls"(call, { title, body = "", head, base, draft = false }: PullBody) {
    if (!call.repo.hasPulls) throw notFound();
    if (title === undefined) throw invalid("PullRequest", "title", "is missing", "missing_field");
    return created(pullShape(call, call.writer.createPull(call.repo, { title, body, head, base, draft })));
  },
  "PATCH /pulls/{pull_number}"(call, { title, body, state, base }: Partial<PullBody>) {
    const item = call.repo.items.get(Number(call.params.pull_number));
    if (!item?.pull) throw notFound();
    call.writer.updatePull(item, { title, body, state }, base);
    return ok(pullShape(call, item));
  },
};
