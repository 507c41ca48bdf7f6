// src/core/model/time.ts
const SECOND = 1e3;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
export { SECOND as i, HOUR as n, MINUTE as r, DAY as t };
