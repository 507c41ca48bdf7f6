import * as fc from "fast-check";

// For every property that names no seed of its own, so that each run tries the same cases.
fc.configureGlobal({ seed: 1 });
