// A check as an editor needs it: where the command would stop, it goes on and says what it left out.
import { checkGraphs, type Run } from '../app/check.js';
import { readsSource } from '../app/survey-source.js';
import { UsageError } from '../model/errors.js';
import type { Graph } from '../model/graph.js';
import { projectOf } from '../model/project.js';
import type { Rule } from '../model/rule.js';
import type { Opened } from './files.js';

const NO_PLUGINS = {
  en: 'plugins were not run, because the folder is not trusted',
  zh: '此文件夹不受信任，因此没有运行插件',
};

export interface Checked {
  run: Run;
  /** Why the plugins, the test results or the baseline played no part. */
  lacks: string[];
  /** What the baseline held back. */
  remarks: string[];
}

/** `quick` leaves out the project's source and test results, which are too slow for a keystroke. */
export async function check(
  { project, options }: Opened,
  graphs: readonly Graph[],
  depth: 'quick' | 'whole',
): Promise<Checked> {
  const { results, baseline } = options;
  const { lang } = project.settings;
  const skipsPlugins =
    options.skipsPlugins && graphs.some(({ workspace }) => projectOf(project, workspace).settings.config.plugins[0]);
  const lacks = skipsPlugins ? [NO_PLUGINS[lang]] : [];
  const noteLack = (error: unknown): undefined => {
    if (!(error instanceof UsageError)) throw error;
    lacks.push(error.messageIn(lang));
  };
  // Without a plugin, a suppression of its rule would seem to name none.
  const select = (rule: Rule): boolean =>
    (depth === 'whole' || !readsSource(rule)) && !(skipsPlugins && rule.name === 'directive/unused');
  const request = { select, skipsPlugins };
  const hasResults = depth === 'whole' && results !== undefined;
  const run =
    (hasResults && (await checkGraphs(project, graphs, { ...request, results }).catch(noteLack))) ||
    (await checkGraphs(project, graphs, request));
  const held =
    baseline && (await (await import('../app/baseline/index.js')).applyBaseline(run, baseline).catch(noteLack));
  return { ...(held || { run, remarks: [] }), lacks };
}
