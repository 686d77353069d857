import { cached } from '../../model/collections.js';
import type { Graph } from '../../model/graph.js';
import { baseName, isWithin, relativePath } from '../../model/paths.js';
import type { Named } from './item-names.js';
import type { TestFile } from './test-code.js';

/** What a test says of itself, beside the ID. */
export interface Clues {
  /** Its name and its own comments. */
  text: string;
  file?: TestFile;
  /** Its file or class as a report gives it, and that report's path. */
  reported?: { as: string; report: string };
}

/** Words in lower case, each between hyphens. */
function hyphenated(text: string): string {
  return `-${text.replace(/(?<=[a-z])(?=[A-Z])|[^\p{L}\p{N}]+/gu, '-').toLowerCase()}-`;
}

/** Decides whose test it is, when several workspaces have the ID that it names. */
export class Owners {
  private readonly names = new Map<Graph, { full: string; slug: string }>();
  private readonly cited = new Map<Graph, Set<string>>();
  private readonly comments = new Map<TestFile, string>();

  constructor(private readonly projectRoot: string) {}

  private nameOf(graph: Graph): { full: string; slug: string } {
    return cached(this.names, graph, () => {
      const { root, projectRoot } = graph.workspace;
      const name = baseName(baseName(root).startsWith('.') ? projectRoot : root).replace(/\.md$/, '');
      return { full: hyphenated(name), slug: hyphenated(name.replace(/^[\d_-]+(?=\D)/, '')) };
    });
  }

  /** Whether its documents, a task for one, give this file's path. */
  private cites(graph: Graph, path: string): boolean {
    const written = (): Set<string> =>
      new Set(
        [...graph.files.values()].flatMap(({ text }) => text.split(/[^\w./-]+/).filter((word) => word.includes('/'))),
      );
    const starts = [graph.workspace.projectRoot, this.projectRoot];
    return starts.some((start) => cached(this.cited, graph, written).has(relativePath(start, path)));
  }

  /** Of `user` and `user-export`, a text that holds the longer means it alone. */
  private namedIn(candidates: readonly Named[], form: 'full' | 'slug', text: string): Named[] {
    const nameOf = ({ graph }: Named): string => this.nameOf(graph)[form];
    const named = candidates.filter((each) => text.includes(nameOf(each)));
    return named.filter(
      (each) => !named.some((other) => nameOf(other) !== nameOf(each) && nameOf(other).includes(nameOf(each))),
    );
  }

  /** One candidate where it can be told, and otherwise all that it may be. */
  choose(candidates: readonly Named[], { text, file, reported }: Clues): readonly Named[] {
    if (candidates.length < 2) return candidates;
    const own = hyphenated(text);
    const path = hyphenated(file ? relativePath(this.projectRoot, file.path) : (reported?.as ?? ''));
    const comments = file ? cached(this.comments, file, () => hyphenated(file.comments)) : '';
    const report = hyphenated(reported ? relativePath(this.projectRoot, reported.report) : '');
    const tests: ((among: readonly Named[]) => readonly Named[])[] = [
      // A report at the top of a repository may hold the results of every project in it.
      (among) => (reported ? innermost(among, reported.report).filter((each) => !holdsAnother(each, among)) : []),
      (among) => (file ? innermost(among, file.path) : []),
      (among) => this.namedIn(among, 'full', path),
      (among) => this.namedIn(among, 'full', own),
      (among) => this.namedIn(among, 'full', comments),
      (among) => among.filter(({ graph }) => file && this.cites(graph, file.path)),
      (among) => this.namedIn(among, 'slug', path),
      (among) => this.namedIn(among, 'slug', own),
      (among) => this.namedIn(among, 'full', report),
    ];
    let left = candidates;
    for (const test of tests) {
      const narrowed = left.length > 1 ? test(left) : [];
      if (narrowed.length > 0) left = narrowed;
    }
    return left;
  }
}

const folderOf = ({ graph }: Named): string => graph.workspace.projectRoot;

function innermost(candidates: readonly Named[], path: string): Named[] {
  const around = candidates.filter((each) => isWithin(folderOf(each), path));
  const longest = around.reduce((length, each) => Math.max(length, folderOf(each).length), 0);
  return around.filter((each) => folderOf(each).length === longest);
}

function holdsAnother(outer: Named, candidates: readonly Named[]): boolean {
  return candidates.some((each) => each !== outer && isWithin(folderOf(outer), folderOf(each)));
}
