export type { Lags } from "./github.ts";

declare module "./github.ts" {
  interface Habits {
    /** Whether the comments in a mutation's reply trail as lists do. Nobody has reported either way. Default false. */
    mutationRepliesLag: boolean;
  }
  interface Lags {
    /** Exactly this much is added to a comment's delay for the token that posted it. */
    ownComments: number;
    /** The same for every other token, even one of the same login. */
    rivalComments: number;
  }
}
