import { setImmediate as nextTurn } from 'node:timers/promises';
import { CONFIG_NAMES } from '../config/find.js';
import { discover, type Location } from '../engine/discover.js';
import { baseName, isWithin } from '../model/paths.js';
import { type Analysis, analyse, type Earlier, isOutdatedBy } from './analysis.js';
import type { EditorFiles } from './files.js';
import type { ServerOptions } from './options.js';
import { bothOf, type Change, isCode } from './reads.js';

/** What the editor is told after each round of checks. */
export interface CheckRound {
  analyses: readonly Analysis[];
  /** The files whose change began the round. */
  changed: ReadonlyMap<string, Change>;
  /** Why an open file could not be checked. */
  failures: ReadonlyMap<string, Error>;
}

const MAY_BE_DOCUMENT = /\.(?:md|ya?ml|json)$/i;

const keyOf = ({ root, dialect }: Location): string => `${root}\0${dialect.name}`;
const isConfiguration = (path: string): boolean => CONFIG_NAMES.includes(baseName(path));

/** Keeps the workspaces of the open files checked. */
export class Session {
  private readonly analyses = new Map<string, Analysis>();
  /** The keys of the workspaces that each open file belongs to. */
  private readonly homes = new Map<string, string[]>();
  private readonly failures = new Map<string, Error>();
  private changed = new Map<string, Change>();
  private changes = 0;
  private running?: Promise<void>;

  constructor(
    private readonly files: EditorFiles,
    private readonly optionsFor: (path: string) => ServerOptions,
    private readonly onOutcome: (outcome: CheckRound) => void,
  ) {}

  /** Checks again whatever depends on the path. */
  touch(path: string, change: Change): void {
    this.changed.set(path, bothOf(this.changed.get(path) ?? change, change));
    this.changes++;
    this.running ??= this.catchUp();
  }

  startAfresh(): void {
    this.analyses.clear();
    for (const path of this.files.buffers.keys()) this.touch(path, 'shown');
  }

  /** Resolves once every change so far is checked. */
  async settled(): Promise<void> {
    await this.running;
  }

  /** The workspaces that hold a file. */
  async analysesOf(path: string): Promise<Analysis[]> {
    await this.running;
    return [...this.analyses.values()].filter(({ graph }) => graph.files.has(path));
  }

  private async catchUp(): Promise<void> {
    while (this.changed.size > 0) {
      await this.drainMessages();
      const { changed } = this;
      this.changed = new Map();
      await this.check([...changed]);
      this.onOutcome({ analyses: [...this.analyses.values()], changed, failures: this.failures });
    }
    this.running = undefined;
  }

  /** Keystrokes that arrived during a check are handed over one a turn. Take them all, and wait for no others. */
  private async drainMessages(): Promise<void> {
    for (let seen = -1; seen !== this.changes; ) {
      seen = this.changes;
      await nextTurn();
      await nextTurn();
    }
  }

  /** Drops the analyses that the changes outdate, and gives those of them that the next can build on. */
  private dropOutdated(changes: readonly [string, Change][]): Map<string, Earlier> {
    const earlier = new Map<string, Earlier>();
    for (const [key, analysis] of this.analyses) {
      const isInside = (path: string): boolean => /\.md$/i.test(path) && isWithin(analysis.graph.workspace.root, path);
      const causes = changes.filter(
        ([path, change]) => isConfiguration(path) || isInside(path) || isOutdatedBy(analysis, path, change),
      );
      if (causes.length === 0) continue;
      this.analyses.delete(key);
      if (causes.every(([path]) => analysis.documents.has(path) && !isConfiguration(path)))
        earlier.set(key, { analysis, isSaved: causes.some(([, change]) => change !== 'typed' && change !== 'shown') });
    }
    return earlier;
  }

  private async check(changes: readonly [string, Change][]): Promise<void> {
    const earlier = this.dropOutdated(changes);
    for (const [path, change] of changes) {
      if (change !== 'typed' || !isCode(path)) this.homes.delete(path);
      this.failures.delete(path);
    }
    // A file with no workspace is asked about again only when a document comes, goes or is saved.
    const mayHaveHome = changes.some(
      ([path, change]) => isConfiguration(path) || (change !== 'typed' && change !== 'shown' && !isCode(path)),
    );
    for (const path of [...this.files.buffers.keys()]) {
      const homes = this.homes.get(path);
      const isKnown = homes?.length === 0 ? !mayHaveHome : homes?.every((key) => this.analyses.has(key));
      if (!isKnown || this.failures.has(path)) await this.checkAround(path, earlier);
    }
    const wanted = new Set([...this.homes.values()].flat());
    for (const key of this.analyses.keys()) if (!wanted.has(key)) this.analyses.delete(key);
  }

  private async checkAround(path: string, earlier: ReadonlyMap<string, Earlier>): Promise<void> {
    const homes: string[] = [];
    this.homes.set(path, homes);
    this.failures.delete(path);
    try {
      const opened = await this.files.open(this.optionsFor(path), path);
      if (opened.project.settings.config.isIgnored(path)) return;
      for (const location of discover(opened.project, [path])) {
        const key = keyOf(location);
        const analysis = this.analyses.get(key) ?? (await analyse(opened, location, earlier.get(key)));
        if (!analysis) continue;
        this.analyses.set(key, analysis);
        homes.push(key);
      }
    } catch (error) {
      if (MAY_BE_DOCUMENT.test(path)) this.failures.set(path, error as Error);
    }
  }
}
