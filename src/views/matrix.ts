// The traceability matrix as a table of plain text, for one workspace or many.

import { MAIN_LINE, roleOf } from '../graph/chain.js';
import { showTest } from '../graph/code-places.js';
import { placeOf } from '../graph/places.js';
import { unreadFilesOf } from '../graph/unread-files.js';
import { groupBy } from '../model/collections.js';
import type { Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import { fill, type Language, type Localized } from '../model/language.js';
import { relativePath } from '../model/paths.js';
import type { Role } from '../model/workspace.js';
import { STATUS_WORDS } from '../report/test-lines.js';
import { gapsOf } from './breaks.js';
import { type ChosenField, type MatrixRow, matrixRowsOf } from './matrix-row.js';
import { WORDS } from './words.js';

const COLUMN_ROLES: readonly Role[] = [...MAIN_LINE, 'decision', 'contract'];

/** A cell with nothing in it is empty. */
export interface Matrix {
  header: string[];
  rows: string[][];
}

export interface MatrixOptions {
  lang: Language;
  fields?: readonly ChosenField[];
  /** Gives each row a first cell that names its workspace, by its path from here. */
  workspacesFrom?: string;
}

interface MatrixLine extends MatrixRow {
  graph: Graph;
  gaps: ReadonlyMap<Item, Localized[]>;
  byKind: ReadonlyMap<string, Item[]>;
}

type MatrixColumn = [header: string, cellOf: (line: MatrixLine) => string];

const listed = (names: readonly string[]): string => [...new Set(names)].join(', ');

/** The kinds that some row lists, or that something should be covered by. */
function kindsOf(graphs: readonly Graph[], lines: readonly MatrixLine[]): string[] {
  const shown = new Set(lines.flatMap(({ byKind }) => [...byKind.keys()]));
  for (const { expectation, total } of graphs.flatMap(({ coverage }) => coverage))
    if (total > 0) shown.add(expectation.to);
  const kinds = graphs.flatMap(({ workspace }) => workspace.kinds).filter(({ name }) => shown.has(name));
  return [...new Set(COLUMN_ROLES.flatMap((role) => kinds.flatMap((kind) => (kind.role === role ? kind.name : []))))];
}

function idsOf({ graph, byKind, citedIn }: MatrixLine, kind: string): string {
  const places = citedIn.flatMap(({ kind: to, span }) =>
    to === kind ? `${graph.nameOf(span.file)}:${placeOf(graph, span, '/').line}` : [],
  );
  return [...(byKind.get(kind) ?? []).map(({ id }) => id), ...new Set(places)].join(', ');
}

function describeGaps({ graph, item, traced, gaps }: MatrixLine, lang: Language): string {
  const items = [item, ...traced.filter((each) => COLUMN_ROLES.includes(roleOf(graph, each)))];
  const found = items.flatMap((each) => (gaps.get(each) ?? []).map((gap) => ({ id: each.id, gap: gap[lang] })));
  return [...groupBy(found, ({ gap }) => gap)]
    .map(([gap, group]) => `${gap}: ${group.map(({ id }) => id).join(lang === 'zh' ? '、' : ', ')}`)
    .join('; ');
}

/** Paths start at the workspace's project. */
function proofColumns(lang: Language): MatrixColumn[] {
  const testsOf = ({ graph, tests, result }: MatrixLine): string[] =>
    tests.map(
      (test) => showTest(test, graph.workspace.projectRoot) + (result ? ` (${STATUS_WORDS[test.status][lang]})` : ''),
    );
  return [
    [WORDS.tests[lang], (line) => listed(testsOf(line))],
    [WORDS.result[lang], ({ result }) => (result ? STATUS_WORDS[result][lang] : '')],
    [
      WORDS.code[lang],
      ({ graph, code }) => listed(code.map(({ file }) => relativePath(graph.workspace.projectRoot, file))),
    ],
  ];
}

/** Requirements or their links may be in these, so the matrix must not pass for whole without them. */
export function unreadForMatrix(graph: Graph): string[] {
  return unreadFilesOf(graph, ['goal', 'criterion']);
}

export function matrixOf(graphs: readonly Graph[], { lang, fields = [], workspacesFrom }: MatrixOptions): Matrix {
  const lines = graphs.flatMap((graph): MatrixLine[] => {
    const gaps = gapsOf(graph);
    return matrixRowsOf(graph).map((row) => ({ ...row, graph, gaps, byKind: groupBy(row.traced, ({ kind }) => kind) }));
  });
  const workspaceOf = ({ workspace }: Graph): string => relativePath(workspacesFrom ?? '', workspace.root);
  const naming: MatrixColumn[] =
    workspacesFrom === undefined
      ? [[[...new Set(lines.map(({ item }) => item.kind))].join('/'), ({ item }) => item.id]]
      : [
          [WORDS.workspace[lang], ({ graph }) => workspaceOf(graph)],
          ['ID', ({ item }) => item.id],
        ];
  const gapsColumn: MatrixColumn = [WORDS.gaps[lang], (line) => describeGaps(line, lang)];
  const columns: MatrixColumn[] = [
    ...naming,
    [WORDS.title[lang], ({ item }) => (item.title === item.id ? '' : item.title)],
    ...fields.map(({ name, textOf }): MatrixColumn => [name, ({ graph, item }) => textOf(graph, item)]),
    ...kindsOf(graphs, lines).map((kind): MatrixColumn => [kind, (line) => idsOf(line, kind)]),
    gapsColumn,
    // They come last, so that the other columns keep their places when a first test is written.
    ...proofColumns(lang).filter(([, cellOf]) => lines.some(cellOf)),
  ];
  const unreadRows = graphs.flatMap((graph) =>
    unreadForMatrix(graph).map((path) => {
      const gap = fill(WORDS.unread[lang], { file: graph.nameOf(path) }, lang);
      const first = workspacesFrom === undefined ? '' : workspaceOf(graph);
      return columns.map((column, index) => (column === gapsColumn ? gap : index === 0 ? first : ''));
    }),
  );
  return {
    header: columns.map(([header]) => header),
    rows: [...lines.map((line) => columns.map(([, cellOf]) => cellOf(line))), ...unreadRows],
  };
}
