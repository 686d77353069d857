import type { LIMITS } from '../model/limits.js';

/** Stops a parse; the document comes back unreadable. */
export class LimitError extends Error {
  constructor(
    readonly limit: keyof typeof LIMITS,
    readonly offset: number,
  ) {
    super(`past the limit on ${limit}`);
  }
}
