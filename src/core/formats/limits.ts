export const MAX_EXPORT_BYTES = 200 * 1024 * 1024;
