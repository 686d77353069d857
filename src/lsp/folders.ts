// The editor's folders, each taken as a whole: whatever is open, they answer as the command would in that folder.
import { loadGraphs, loadOrInferGraphs } from '../app/load-graphs.js';
import type { Graph } from '../model/graph.js';
import { isWithin } from '../model/paths.js';
import { check } from './checks.js';
import type { EditorFiles, Opened } from './files.js';
import type { ServerOptions } from './options.js';
import { findProofs } from './proofs.js';
import type { Change } from './reads.js';

/** Every workspace of a folder, read and not checked. */
export interface Loaded extends Opened {
  graphs: readonly Graph[];
}

export class Folders {
  paths: readonly string[] = [];
  private readonly loaded = new Map<string, Loaded>();

  constructor(
    private readonly files: EditorFiles,
    public options: ServerOptions,
  ) {}

  /** The innermost that holds the path. */
  around(path: string): string | undefined {
    return this.paths.filter((folder) => isWithin(folder, path)).sort((a, b) => b.length - a.length)[0];
  }

  /** Trust in the editor's folders does not reach a file from elsewhere. */
  optionsFor(path: string): ServerOptions {
    const { options } = this;
    const cwd = this.around(path);
    if (cwd !== undefined) return { ...options, cwd };
    const isElsewhere = this.paths.length > 0 && options.allowPlugins;
    return isElsewhere ? { ...options, allowPlugins: false, skipsPlugins: true } : options;
  }

  forget(changed: ReadonlyMap<string, Change>): void {
    for (const [folder, { reads }] of this.loaded)
      if (!this.paths.includes(folder) || [...changed].some(([path, change]) => reads.dependOn(path, change)))
        this.loaded.delete(folder);
  }

  /** Graphs of its own, for a check to work on. */
  async load(folder: string): Promise<Loaded> {
    const opened = await this.files.open(this.optionsFor(folder), folder);
    return { ...opened, graphs: loadGraphs(opened.project, [folder], { allowNone: true }) };
  }

  /** Kept until a file changes. Undefined under a broken configuration, which the diagnostics name. */
  async kept(folder: string): Promise<Loaded | undefined> {
    const loaded = this.loaded.get(folder) ?? (await this.load(folder).catch(() => undefined));
    if (loaded) this.loaded.set(folder, loaded);
    return loaded;
  }

  /** The page that `tracelint report` writes. */
  async reportOf(folder: string): Promise<string> {
    const opened = await this.files.open(this.optionsFor(folder), folder);
    const { run, lacks, remarks } = await check(opened, await loadOrInferGraphs(opened.project), 'whole');
    await findProofs(run);
    const report = (await import('../app/make-report.js')).makeReport(run, { remarks: [...lacks, ...remarks] });
    const extras = (await import('../app/page-extras.js')).pageExtrasOf(run, {});
    // No commit holds an unsaved edit.
    const origin = this.files.areSaved() ? extras.origin : [];
    return (await import('../views/page.js')).reportPage(report, run.graphs, run.project, { ...extras, origin });
  }
}
