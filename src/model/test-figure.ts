import type { TestStatus } from './evidence.js';

/** The IDs of one kind, by what their tests say. A part of `--format json`. */
export type TestFigure = { kind: string } & Record<TestStatus, string[]>;
