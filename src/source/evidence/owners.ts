import { cached } from '../../model/collections.js';
import type { Graph } from '../../model/graph.js';
import { ancestorsOf, relativePath } from '../../model/paths.js';
import { FeatureNames, folderNameOf } from './feature-names.js';
import type { Namesakes } from './item-names.js';

/** What a test, or a comment in source, says of itself beside the ID. */
export interface Clues {
  /** Its name and its own comments. */
  text: string;
  file?: { path: string; comments: string };
  /** Its file or class as a report gives it, and that report's path. */
  reported?: { as: string; report: string };
}

interface CandidateFolders {
  /** The candidates of each project folder. */
  own: Map<string, Set<Graph>>;
  /** How many candidates are at or under each folder. */
  within: Map<string, number>;
}

const NONE: ReadonlySet<Graph> = new Set();

/**
 * Decides whose test it is, when several workspaces have the ID that it names. Every feature may have an FR-001, so no
 * step goes through the candidates twice: each answer is kept, and equal answers are one object.
 */
export class Owners {
  private readonly fullNames: FeatureNames;
  private readonly shortNames: FeatureNames;
  private citing?: Map<string, Set<Graph>>;
  private readonly folders = new Map<Namesakes, CandidateFolders>();
  private readonly narrowed = new Map<Namesakes, Map<ReadonlySet<Graph>, Namesakes>>();

  constructor(
    private readonly graphs: readonly Graph[],
    private readonly projectRoot: string,
  ) {
    this.fullNames = new FeatureNames(graphs, folderNameOf);
    this.shortNames = new FeatureNames(graphs, (graph) => folderNameOf(graph).replace(/^[\d_-]+(?=\D)/, ''));
  }

  /** The workspaces whose documents, a task for one, give this file's path. */
  private citersOf(path: string): ReadonlySet<Graph> {
    if (!this.citing) {
      this.citing = new Map();
      for (const graph of this.graphs) {
        const words = [...graph.files.values()].flatMap(({ text }) => text.split(/[^\w./-]+/));
        for (const written of new Set(words.filter((word) => word.includes('/'))))
          for (const start of [graph.workspace.projectRoot, this.projectRoot])
            cached(this.citing, `${start}/${written.replace(/\.$/, '')}`, () => new Set()).add(graph);
      }
    }
    return this.citing.get(path) ?? NONE;
  }

  /** The candidates of the innermost project around a path. With `alone`, only one that holds no other. */
  private around(candidates: Namesakes, path: string, alone: boolean): ReadonlySet<Graph> {
    const { own, within } = cached(this.folders, candidates, () => {
      const folders: CandidateFolders = { own: new Map(), within: new Map() };
      for (const graph of candidates.keys())
        cached(folders.own, graph.workspace.projectRoot, () => new Set()).add(graph);
      for (const [root, { size }] of folders.own)
        for (const folder of ancestorsOf(root)) folders.within.set(folder, (folders.within.get(folder) ?? 0) + size);
      return folders;
    });
    const folder = ancestorsOf(path).find((each) => own.has(each)) ?? '';
    return alone && within.get(folder) !== 1 ? NONE : (own.get(folder) ?? NONE);
  }

  /** The candidates that are among some workspaces or, if none is, all of them. */
  private narrow(candidates: Namesakes, among: ReadonlySet<Graph>): Namesakes {
    const common = (): Namesakes => {
      const graphs = [...(among.size < candidates.size ? among : candidates.keys())].filter((graph) =>
        among.has(graph),
      );
      const left = new Map(
        graphs.flatMap((graph) => [candidates.get(graph) ?? []].flat().map((item) => [graph, item])),
      );
      return left.size === 0 || left.size === candidates.size ? candidates : left;
    };
    const known = cached(this.narrowed, candidates, () => new Map<ReadonlySet<Graph>, Namesakes>());
    return cached(known, among, common);
  }

  /** One candidate where it can be told, and otherwise all that it may be. */
  choose(candidates: Namesakes, { text, file, reported }: Clues): Namesakes {
    if (candidates.size < 2) return candidates;
    const { fullNames, shortNames, projectRoot } = this;
    const path = file ? relativePath(projectRoot, file.path) : (reported?.as ?? '');
    const steps: ((left: Namesakes) => ReadonlySet<Graph>)[] = [
      // A report at the top of a repository may hold the results of every project in it.
      (left) => (reported ? this.around(left, reported.report, true) : NONE),
      (left) => (file ? this.around(left, file.path, false) : NONE),
      () => fullNames.namedIn(path),
      () => fullNames.namedIn(text),
      () => fullNames.namedIn(file?.comments ?? ''),
      () => (file ? this.citersOf(file.path) : NONE),
      () => shortNames.namedIn(path),
      () => shortNames.namedIn(text),
      () => fullNames.namedIn(reported ? relativePath(projectRoot, reported.report) : ''),
    ];
    return steps.reduce((left, step) => (left.size > 1 ? this.narrow(left, step(left)) : left), candidates);
  }
}
