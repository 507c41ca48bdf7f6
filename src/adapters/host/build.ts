/** The bundler puts a digest of the source here. */
declare const READYQ_BUILD: string | undefined;

/** Differs between any two builds, so that what one has worked out and stored is not trusted by another. */
export const BUILD = typeof READYQ_BUILD === "string" ? READYQ_BUILD : "source";
