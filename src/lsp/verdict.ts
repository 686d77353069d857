import type { Run } from '../app/check.js';
import { statusOf } from '../app/status.js';
import { groupBy } from '../model/collections.js';
import { complaintOf } from '../model/errors.js';
import type { Graph } from '../model/graph.js';
import type { Language } from '../model/language.js';
import { absolutePath, baseName, relativePath } from '../model/paths.js';
import type { WorkspaceStatus } from '../views/status.js';
import type { Analysis } from './analysis.js';
import { type Checked, check } from './checks.js';
import type { Folders } from './folders.js';
import type { EditorVerdict } from './protocol.js';
import type { Reads } from './reads.js';
import type { CheckRound } from './session.js';
import { verdictOf } from './verdict-words.js';

/** A whole folder is checked only in a pause, since it holds up keystrokes. The longer it takes, the longer the pause. */
const PAUSE_MS = { least: 700, most: 5000, perMs: 3 };

/** With absolute roots. */
type Standings = WorkspaceStatus[];

interface FolderCheck {
  standings: Standings;
  lang: Language;
  lacks: readonly string[];
  /** The first that the baseline made. */
  remark?: string;
  failure?: string;
  /** Absent once a change has outdated the check, and after a failure. */
  reads?: Reads;
}

function standingsOf(run: Run): Standings {
  return statusOf(run).workspaces.map((each) => ({ ...each, root: absolutePath(run.project.cwd, each.root) }));
}

/** A finding names only its workspace's root, so two dialects that share one are checked apart. */
function withRootsApart(graphs: readonly Graph[]): Iterable<Graph[]> {
  const byRoot = groupBy(graphs, ({ workspace }) => workspace.root);
  return groupBy(graphs, (graph) => byRoot.get(graph.workspace.root)?.indexOf(graph)).values();
}

/** Tells the editor whether all its folders pass. An open workspace counts as it is being typed. */
export class Verdicts {
  private readonly checks = new Map<string, FolderCheck>();
  private readonly live = new WeakMap<Analysis, Standings>();
  private latest?: CheckRound;
  private timer?: NodeJS.Timeout;
  private pause = PAUSE_MS.least;
  private sent = '';

  constructor(
    private readonly folders: Folders,
    private readonly send: (verdict: EditorVerdict) => void,
  ) {}

  update(outcome: CheckRound | undefined = this.latest): void {
    const changes = outcome === this.latest ? [] : [...(outcome?.changed ?? [])];
    this.latest = outcome;
    for (const [folder, each] of this.checks) {
      if (!this.folders.paths.includes(folder)) this.checks.delete(folder);
      if (changes.some(([path, change]) => change !== 'typed' && each.reads?.dependOn(path, change)))
        each.reads = undefined;
    }
    clearTimeout(this.timer);
    const isDue = this.folders.paths.some((folder) => !this.checks.get(folder)?.reads);
    if (isDue) this.timer = setTimeout(() => void this.checkFolders(), this.pause).unref();
    // After the diagnostics have gone out.
    setImmediate(() => this.tell());
  }

  private async checkFolders(): Promise<void> {
    const start = performance.now();
    for (const folder of this.folders.paths)
      if (!this.checks.get(folder)?.reads) this.checks.set(folder, await this.checkFolder(folder));
    this.pause = Math.min(PAUSE_MS.most, PAUSE_MS.least + PAUSE_MS.perMs * (performance.now() - start));
    this.tell();
  }

  private async checkFolder(folder: string): Promise<FolderCheck> {
    try {
      const loaded = await this.folders.load(folder);
      const checked: Checked[] = [];
      for (const graphs of withRootsApart(loaded.graphs)) checked.push(await check(loaded, graphs, 'whole'));
      return {
        standings: checked.flatMap(({ run }) => standingsOf(run)),
        lang: loaded.project.settings.lang,
        lacks: checked.flatMap(({ lacks }) => lacks),
        remark: checked[0]?.remarks[0],
        reads: loaded.reads,
      };
    } catch (error) {
      const lang = this.folders.options.lang === 'zh' ? 'zh' : 'en';
      return { standings: [], lang, lacks: [], failure: complaintOf(error, lang) };
    }
  }

  private liveStandings(analysis: Analysis): Standings {
    const { project, graph, findings, whole } = analysis;
    const result = { ...whole.run.result, findings: [...findings] };
    const standings = this.live.get(analysis) ?? standingsOf({ project, graphs: [graph], result });
    this.live.set(analysis, standings);
    return standings;
  }

  private tell(): void {
    const checks = this.folders.paths.map((folder) => this.checks.get(folder));
    if (!checks.every((each) => each !== undefined)) return;
    const verdict = this.verdictFrom(checks);
    const text = JSON.stringify(verdict);
    if (text !== this.sent) this.send(verdict);
    this.sent = text;
  }

  private verdictFrom(checks: readonly FolderCheck[]): EditorVerdict {
    const lang = checks[0]?.lang ?? 'en';
    const live = (this.latest?.analyses ?? [])
      .filter(({ graph }) => this.folders.around(graph.workspace.root) !== undefined)
      .flatMap((analysis) => this.liveStandings(analysis));
    // One folder may lie in another, and a later entry takes the place of an earlier one.
    const entries = [...checks.flatMap(({ standings }) => standings), ...live];
    const all = [...new Map(entries.map((each) => [`${each.root}\0${each.dialect}`, each])).values()];
    const ofBuffers = [...(this.latest?.failures.values() ?? [])].map((error) => complaintOf(error, lang));
    const grounds = {
      workspaces: all.map((each) => ({ ...each, root: this.nameOf(each.root) })),
      failures: [...checks.flatMap(({ failure }) => failure ?? []), ...ofBuffers],
      lacks: checks.flatMap(({ lacks }) => lacks),
      remarks: checks.flatMap(({ remark }) => remark ?? []),
    };
    return verdictOf(grounds, lang);
  }

  private nameOf(root: string): string {
    const folder = this.folders.around(root) ?? root;
    const name = relativePath(folder, root);
    if (name === '.') return baseName(folder);
    return this.folders.paths.length > 1 ? `${baseName(folder)}/${name}` : name;
  }
}
