import { checkGraphs } from './app/check.js';
import { loadGraphs } from './app/load-graphs.js';
import { openProject } from './app/open-project.js';
import type { CheckResult } from './model/result.js';

export { UsageError } from './model/errors.js';
export type { CheckResult, CoverageFigure, Finding, Severity, WorkspaceSummary } from './model/result.js';

/** Each means what the command's option of that name means. */
export interface CheckOptions {
  paths?: readonly string[];
  /** By default, the process's working directory. */
  cwd?: string;
  grade?: 'S+' | 'S' | 'M' | 'L';
  phase?: number;
  lang?: 'en' | 'zh';
  config?: string;
  dialect?: string;
  results?: readonly string[];
  since?: string;
}

/** Gives what `tracelint check --format json` prints. Rejects with a `UsageError` where the command would exit 2. */
export async function check(options: CheckOptions = {}): Promise<CheckResult> {
  const { paths, cwd = process.cwd(), grade, phase, lang, config, dialect, results, since } = options;
  const project = await openProject({ paths, cwd, grade, phase, lang, config, dialect });
  return (await checkGraphs(project, loadGraphs(project, paths), { results, since, paths })).result;
}
