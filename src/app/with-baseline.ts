import type { RemarkedRun, Run } from './check.js';

/** Leaves out what the baseline knows, where one is named. Only then is its code loaded. */
export async function withBaseline(run: Run, name: string | undefined): Promise<RemarkedRun> {
  return name === undefined ? { run, remarks: [] } : (await import('./baseline/index.js')).applyBaseline(run, name);
}
