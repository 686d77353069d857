import { setImmediate as nextTurn } from 'node:timers/promises';
import { steadyTree } from '../app/changed-tree.js';
import { type CheckRequest, checkGraphs } from '../app/check.js';
import { openProject, type ProjectOptions } from '../app/open-project.js';
import { readsSource } from '../app/survey-source.js';
import { CONFIG_NAMES } from '../config/find.js';
import { discover, type Location } from '../engine/discover.js';
import { loadGraph } from '../engine/load.js';
import { overlayTree } from '../files/memory-tree.js';
import { DiskMemory } from '../host/disk-memory.js';
import { Parser } from '../markdown/parser.js';
import type { FileTree } from '../model/file-tree.js';
import type { Graph } from '../model/graph.js';
import { LIMITS } from '../model/limits.js';
import { baseName, isWithin, parentOf } from '../model/paths.js';
import type { Project } from '../model/project.js';
import type { Finding } from '../model/result.js';

/** One workspace as it was last checked. */
export interface Analysis {
  project: Project;
  graph: Graph;
  findings: readonly Finding[];
  /** Every file that the check read and folder that it listed, inside the workspace or not. */
  reads: ReadonlySet<string>;
}

/** What the editor is told after each round of checks. */
export interface Outcome {
  analyses: readonly Analysis[];
  /** The files whose change began the round. */
  changed: ReadonlySet<string>;
  /** Why an open file could not be checked. */
  failures: ReadonlyMap<string, Error>;
}

const keyOf = ({ root, dialect }: Location): string => `${root}\0${dialect.name}`;

function noting(tree: FileTree, reads: Set<string>): FileTree {
  const note = (path: string): string => {
    reads.add(path);
    return path;
  };
  return { ...tree, read: (path) => tree.read(note(path)), entries: (folder) => tree.entries(note(folder)) };
}

/** Keeps the workspaces of the open files checked, with the buffers in front of the disk. */
export class Session {
  private readonly buffers = new Map<string, string>();
  private readonly disk = new DiskMemory();
  private readonly parser = new Parser();
  private readonly analyses = new Map<string, Analysis>();
  /** The keys of the workspaces that each open file belongs to. */
  private readonly homes = new Map<string, string[]>();
  private readonly failures = new Map<string, Error>();
  private changed = new Set<string>();
  private changes = 0;
  /** Reading the project's source is too slow for a keystroke, so its rules wait for an open or a save. */
  private isSourceDue = false;
  private running?: Promise<void>;

  constructor(
    private readonly optionsFor: (path: string) => ProjectOptions,
    private readonly onOutcome: (outcome: Outcome) => void,
  ) {}

  /** Without a text, the file was closed. */
  setBuffer(path: string, text?: string): void {
    const isKeystroke = text !== undefined && this.buffers.has(path);
    // A space in place of a byte order mark keeps the editor's columns.
    if (text === undefined) this.buffers.delete(path);
    else this.buffers.set(path, text.replace(/^\ufeff/, ' '));
    this.touch(path, isKeystroke);
  }

  /** Checks again whatever depends on the path. */
  touch(path: string, isKeystroke: boolean = false): void {
    this.isSourceDue ||= !isKeystroke;
    this.changed.add(path);
    this.changes++;
    this.running ??= this.catchUp();
  }

  /** The workspaces that hold a file, once every change so far is checked. */
  async analysesOf(path: string): Promise<Analysis[]> {
    await this.running;
    return [...this.analyses.values()].filter(({ graph }) => graph.files.has(path));
  }

  private async catchUp(): Promise<void> {
    while (this.changed.size > 0) {
      await this.drainMessages();
      const { changed, isSourceDue } = this;
      this.isSourceDue = false;
      this.changed = new Set();
      await this.check(changed, isSourceDue ? {} : { select: (rule) => !readsSource(rule) });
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

  private async check(changed: ReadonlySet<string>, request: CheckRequest): Promise<void> {
    const paths = [...changed];
    const isConfigured = paths.some((path) => CONFIG_NAMES.includes(baseName(path)));
    for (const [key, { graph, reads }] of this.analyses) {
      const mayHaveComeOrGone = (path: string): boolean => !this.buffers.has(path) && reads.has(parentOf(path));
      const isTouched = paths.some(
        (path) => reads.has(path) || isWithin(graph.workspace.root, path) || mayHaveComeOrGone(path),
      );
      if (isConfigured || isTouched) this.analyses.delete(key);
    }
    for (const path of paths) {
      this.homes.delete(path);
      this.failures.delete(path);
    }
    const tree = this.currentTree();
    // A file with no workspace is asked about again only when another file comes, goes or is saved.
    const isOnlyTyping = !isConfigured && paths.every((path) => this.buffers.has(path)) && this.failures.size === 0;
    for (const path of [...this.buffers.keys()]) {
      const homes = this.homes.get(path);
      if (homes?.every((key) => this.analyses.has(key)) && (homes.length > 0 || isOnlyTyping)) continue;
      await this.checkAround(path, tree, request);
    }
    const wanted = new Set([...this.homes.values()].flat());
    for (const key of this.analyses.keys()) if (!wanted.has(key)) this.analyses.delete(key);
  }

  private async checkAround(path: string, tree: FileTree, request: CheckRequest): Promise<void> {
    const homes: string[] = [];
    this.homes.set(path, homes);
    this.failures.delete(path);
    const reads = new Set<string>();
    try {
      const options = { ...this.optionsFor(path), paths: [path], parser: this.parser };
      const project = await openProject({ ...options, tree: noting(tree, reads) });
      if (project.settings.config.isIgnored(path)) return;
      for (const location of discover(project, [path])) {
        const key = keyOf(location);
        // To open a file is not to ask for it: what `check` passes over, such as an archive, stays quiet.
        const graph = this.analyses.has(key) ? undefined : loadGraph(project, { ...location, named: false });
        if (graph) {
          const { findings } = (await checkGraphs(project, [graph], request)).result;
          this.analyses.set(key, { project, graph, findings, reads });
        }
        if (this.analyses.has(key)) homes.push(key);
      }
    } catch (error) {
      this.failures.set(path, error as Error);
    }
  }

  private currentTree(): FileTree {
    const tree = overlayTree(this.disk.tree(), new Map(this.buffers));
    const read: FileTree['read'] = (path) => {
      const content = tree.read(path);
      const isTooLong = typeof content === 'string' && content.length > LIMITS.fileBytes;
      return isTooLong ? { cause: 'limit', limit: 'fileBytes' } : content;
    };
    return steadyTree({ ...tree, read });
  }
}
