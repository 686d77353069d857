import { checkGraphs, type RemarkedRun } from '../app/check.js';
import { loadGraphs, loadOrInferGraphs } from '../app/load-graphs.js';
import { openProject, type ProjectOptions } from '../app/open-project.js';
import { withBaseline } from '../app/with-baseline.js';
import type { Graph } from '../model/graph.js';
import type { Project } from '../model/project.js';
import type { Io } from './io.js';
import type { ProjectFlags } from './options.js';
import type { OutputFlags } from './outputs.js';
import { type Progress, progressLine } from './progress.js';

export interface CheckFlags extends ProjectFlags, OutputFlags {
  errorOnUnmatched: boolean;
  staged?: boolean;
  since?: string;
  results?: string[];
  baseline?: string;
  updateBaseline?: boolean;
  fix?: boolean;
  watch?: boolean;
}

interface LoadedGraphs {
  project: Project;
  paths: string[];
  graphs: Graph[];
  remarks: string[];
}

type Source = Pick<ProjectOptions, 'disk' | 'parser'>;

const NOTHING_STAGED = { en: 'the staged changes touch no workspace', zh: '暂存的改动没有涉及任何工作区' };

async function load(
  paths: string[],
  flags: CheckFlags,
  io: Io,
  source: Source,
  progress: Progress,
): Promise<LoadedGraphs> {
  const project = await openProject({ ...flags, ...source, cwd: io.cwd, paths });
  const needsCertainty = Boolean(flags.fix || flags.staged) || flags.since !== undefined;
  const options = { allowNone: !flags.errorOnUnmatched, needsCertainty, onProgress: progress.update };
  const read = (from: Project): Graph[] => loadGraphs(from, paths, options);
  const remarks = flags.fix ? await (await import('../app/fix.js')).fixFiles(project, read) : [];
  return { project, paths, graphs: await loadOrInferGraphs(project, paths, options), remarks };
}

async function loadStaged(paths: string[], flags: CheckFlags, io: Io, progress: Progress): Promise<LoadedGraphs> {
  const { openStaged, loadTouchedGraphs } = await import('../app/staged.js');
  const settingsFiles = [flags.config, flags.baseline].filter((file) => file !== undefined);
  const staged = openStaged({ cwd: io.cwd, paths, settingsFiles, allowNone: !flags.errorOnUnmatched });
  // `pre-commit run --all-files` is no commit and stages nothing, and must not pass for that reason.
  if (staged.changed.length === 0 && io.env.PRE_COMMIT && !io.env.GIT_INDEX_FILE)
    return load(paths, { ...flags, errorOnUnmatched: false }, io, {}, progress);
  const project = await openProject({ ...flags, tree: staged.tree, cwd: io.cwd, paths: staged.paths });
  const graphs = loadTouchedGraphs(project, staged);
  const remarks = graphs.length > 0 ? [] : [NOTHING_STAGED[project.settings.lang]];
  return { project, paths: staged.paths, graphs, remarks };
}

/** One check, as the flags ask for it. */
export async function runCheck(paths: string[], flags: CheckFlags, io: Io, source: Source = {}): Promise<RemarkedRun> {
  const progress = progressLine(io);
  try {
    const { project, graphs, remarks, ...loaded } = await (flags.staged
      ? loadStaged(paths, flags, io, progress)
      : load(paths, flags, io, source, progress));
    const run = await checkGraphs(project, graphs, { results: flags.results, since: flags.since, paths: loaded.paths });
    const held =
      flags.updateBaseline && flags.baseline !== undefined
        ? await (await import('../app/baseline/index.js')).updateBaseline(run, flags.baseline)
        : await withBaseline(run, flags.baseline);
    return { run: held.run, remarks: [...remarks, ...held.remarks] };
  } finally {
    progress.clear();
  }
}
