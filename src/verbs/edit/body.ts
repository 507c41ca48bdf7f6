import { UserError } from "../../core/model/user-error.ts";
import { withDeferral, withExternalRefs, withMetadata } from "../../core/text/edit/details.ts";
import type { Page } from "../../core/text/edit/lines.ts";
import type { Details } from "./fields.ts";

interface BodyChanges extends Pick<Details, "defer" | "metadata" | "externalRef"> {
  removeMetadata?: readonly string[];
  removeExternalRef?: readonly string[];
}

export function withDetails(page: Page, body: string, input: BodyChanges): string {
  const { defer, metadata, externalRef, removeMetadata = [], removeExternalRef = [] } = input;
  const deferred = defer === undefined ? body : withDeferral(page, body, defer);
  if (deferred === null) {
    throw new UserError(
      "bad-input",
      'The deferral cannot be changed without changing what else the body says. Edit its "Deferred until" line by hand.',
    );
  }
  return withExternalRefs(page, withMetadata(deferred, metadata, removeMetadata), externalRef, removeExternalRef);
}
