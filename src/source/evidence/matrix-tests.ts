import { cached, groupBy } from '../../model/collections.js';
import type { Graph } from '../../model/graph.js';
import { baseName } from '../../model/paths.js';
import type { Span } from '../../model/span.js';
import { writtenMatrix } from '../../roles/matrix.js';
import { type CodeFile, isTestPath } from '../code-files.js';
import { hasKnownComments } from '../syntax/comments.js';
import { codeLines } from './code-lines.js';
import type { MissingTest } from './facts.js';

/** A path that stands alone: no part of a pattern, of a longer word or of an address. */
const PATH = String.raw`(?<![\w./\\*{}<>:@…-])([\w@][\w@./\\-]{0,300}\.\w{1,8})(?![\w*/])`;
const CITED_TEST = new RegExp(String.raw`${PATH}((?:::\w{1,200}){0,5})(\*|\.\.\.|…|\{)?`, 'g');

export interface CitedTest {
  span: Span;
  path: string;
  /** Its class and its name, where given. */
  names: string[];
}

/** The test files and tests, as in `tests/a.py::test_b`, that a workspace's matrices name. */
export function testsInMatrix(graph: Graph): CitedTest[] {
  return (graph.workspace.facts.get(writtenMatrix)?.ranges ?? []).flatMap((range) => {
    const text = graph.textAt(range).replace(/<!--[^<]*?-->|~~[^~\n]*~~/g, (hidden) => ' '.repeat(hidden.length));
    return [...text.matchAll(CITED_TEST)].flatMap(({ 0: whole, 1: written = '', 2: tail = '', 3: more, index }) => {
      const path = written.replaceAll('\\', '/');
      if (!hasKnownComments(path) || path.includes('..') || !(tail || isTestPath(`/${path}`))) return [];
      const span = { file: range.file, start: range.start + index, end: range.start + index + whole.length };
      // `test_limit_*` stands for several.
      return { span, path, names: tail.split('::').slice(1, more ? -1 : undefined) };
    });
  });
}

/** Looks for cited tests among a project's files. A path may start anywhere in the project. */
export class TestFinder {
  private readonly byName: ReadonlyMap<string, CodeFile[]>;
  private readonly words = new Map<CodeFile, ReadonlySet<string>>();

  constructor(files: readonly CodeFile[]) {
    this.byName = groupBy(files, ({ path }) => baseName(path));
  }

  private holds(file: CodeFile, name: string): boolean {
    const inCode = (): string[] => [...codeLines(file.path, file.text)].flatMap(({ code }) => code.split(/\W+/));
    return file.unreadable || cached(this.words, file, () => new Set(inCode())).has(name);
  }

  /** `exists` knows of files that are not searched, such as those that git ignores. */
  missing(cited: readonly CitedTest[], exists: (path: string) => boolean): MissingTest[] {
    return cited.flatMap(({ span, path, names }): MissingTest[] => {
      const files = (this.byName.get(baseName(path)) ?? []).filter((file) => file.path.endsWith(`/${path}`));
      if (files.length === 0) return exists(path) ? [] : [{ span, path }];
      const isThere = files.some((file) => names.every((name) => this.holds(file, name)));
      return isThere ? [] : [{ span, path, name: names.join('::') }];
    });
  }
}
