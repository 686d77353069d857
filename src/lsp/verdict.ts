import type { Run } from '../app/check.js';
import { statusOf } from '../app/status.js';
import { groupBy } from '../model/collections.js';
import { complaintOf } from '../model/errors.js';
import type { Graph } from '../model/graph.js';
import type { Language } from '../model/language.js';
import { absolutePath, baseName, relativePath } from '../model/paths.js';
import type { Summary } from '../model/result.js';
import { printable } from '../report/printable.js';
import { counted } from '../report/words.js';
import type { WorkspaceStatus } from '../views/status.js';
import type { Analysis } from './analysis.js';
import { type Checked, check } from './checks.js';
import type { Folders } from './folders.js';
import type { Verdict } from './protocol.js';
import type { Reads } from './reads.js';
import type { Outcome } from './session.js';

/** A whole folder is checked only in a pause, since it holds up keystrokes. The longer it takes, the longer the pause. */
const PAUSE_MS = { least: 700, most: 5000, perMs: 3 };
const FEATURES_LISTED = 10;

const WORDS = {
  en: { unchecked: 'not checked', tasks: 'tasks done', comma: ', ' },
  zh: { unchecked: '未能检查', tasks: '个任务已完成', comma: '，' },
} as const;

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

function faultsText({ errors, warnings }: Omit<Summary, 'notes'>, lang: Language): string[] {
  return [errors > 0 && counted(errors, 'error', lang), warnings > 0 && counted(warnings, 'warning', lang)].filter(
    (words) => words !== false,
  );
}

/** Tells the editor whether all its folders pass. An open workspace counts as it is being typed. */
export class Verdicts {
  private readonly checks = new Map<string, FolderCheck>();
  private readonly live = new WeakMap<Analysis, Standings>();
  private latest?: Outcome;
  private timer?: NodeJS.Timeout;
  private pause = PAUSE_MS.least;
  private sent = '';

  constructor(
    private readonly folders: Folders,
    private readonly send: (verdict: Verdict) => void,
  ) {}

  update(outcome: Outcome | undefined = this.latest): void {
    const changes = outcome === this.latest ? [] : [...(outcome?.changed ?? [])];
    this.latest = outcome;
    for (const each of this.checks.values())
      if (changes.some(([path, change]) => change !== 'typed' && each.reads?.dependOn(path, change)))
        each.reads = undefined;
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
    const verdict = this.verdictOf(checks);
    const text = JSON.stringify(verdict);
    if (text !== this.sent) this.send(verdict);
    this.sent = text;
  }

  private verdictOf(checks: readonly FolderCheck[]): Verdict {
    const lang = checks[0]?.lang ?? 'en';
    const words = WORDS[lang];
    const live = (this.latest?.analyses ?? [])
      .filter(({ graph }) => this.folders.around(graph.workspace.root) !== undefined)
      .flatMap((analysis) => this.liveStandings(analysis));
    // One folder may lie in another, and a later entry takes the place of an earlier one.
    const entries = [...checks.flatMap(({ standings }) => standings), ...live];
    const all = [...new Map(entries.map((each) => [`${each.root}\0${each.dialect}`, each])).values()];
    all.sort(({ findings: a }, { findings: b }) => b.errors - a.errors || b.warnings - a.warnings);
    const sum = (count: keyof Summary): number => all.reduce((total, { findings }) => total + findings[count], 0);
    const failures = checks.flatMap(({ failure }) => failure ?? []);
    const lacks = [...new Set(checks.flatMap((each) => each.lacks))];
    const totals = { errors: sum('errors'), warnings: sum('warnings') };
    const state = failures.length > 0 ? 'unchecked' : all.length === 0 ? 'none' : totals.errors > 0 ? 'fail' : 'pass';
    const features = all.slice(0, FEATURES_LISTED).map(({ root, tasks, findings }) => {
      const done = tasks.total > 0 ? [`${tasks.done}/${tasks.total} ${words.tasks}`] : [];
      return [this.nameOf(root), ...faultsText(findings, lang), ...done].join(' · ');
    });
    const more = all.length > features.length ? [`… ${counted(all.length, 'workspace', lang)}`] : [];
    const remarks = checks.flatMap(({ remark }) => remark ?? []);
    const found = faultsText(totals, lang).join(words.comma);
    return {
      state,
      isPartial: lacks.length > 0,
      headline: state === 'unchecked' ? words.unchecked : [state.toUpperCase(), found].filter(Boolean).join(' · '),
      details: [...failures, ...lacks, ...features, ...more, ...remarks].map(printable),
    };
  }

  private nameOf(root: string): string {
    const folder = this.folders.around(root) ?? root;
    const name = relativePath(folder, root);
    if (name === '.') return baseName(folder);
    return this.folders.paths.length > 1 ? `${baseName(folder)}/${name}` : name;
  }
}
