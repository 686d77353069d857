import { type Direction, isOnMainLine, rankOf, reachedFrom, roleOf, writtenStepsFrom } from '../../src/graph/chain.js';
import { spoken } from '../../src/graph/names.js';
import { cached, groupBy } from '../../src/model/collections.js';
import type { Graph } from '../../src/model/graph.js';
import type { Item, Link } from '../../src/model/item.js';
import { defineRule, type Problem } from '../../src/model/rule.js';
import { percent, type Share } from '../../src/model/share.js';
import { type Misplacement, type WrittenFigure, writtenMatrix } from '../../src/roles/matrix.js';

function shareOf(graph: Graph, from: string, to: string): Share | undefined {
  const coverage = graph.coverage.find(({ expectation }) => expectation.from === from && expectation.to === to);
  return coverage && { covered: coverage.total - coverage.missing.length, total: coverage.total };
}

/** A percentage may be rounded either way. */
function states({ fraction, percent: written }: WrittenFigure, { covered, total }: Share): boolean {
  if (fraction && (fraction.covered !== covered || fraction.total !== total)) return false;
  return written === undefined || total === 0 || Math.abs(written - (100 * covered) / total) < 1;
}

function* staleFigures(graph: Graph, figures: readonly WrittenFigure[]): Iterable<Problem<'figure'>> {
  for (const figure of figures) {
    const { from, to } = figure;
    const share = shareOf(graph, from, to);
    if (!share || graph.kind(from)?.unknown || states(figure, share)) continue;
    // A matrix has one column for both kinds of goal, and its figure often counts them together.
    const quality = graph.workspace.kinds.find(({ name, nonFunctional }) => nonFunctional && name !== from);
    const other = quality && graph.kind(from)?.role === 'goal' ? shareOf(graph, quality.name, to) : undefined;
    if (other && states(figure, { covered: share.covered + other.covered, total: share.total + other.total })) continue;
    const actual = `${share.covered}/${share.total} (${percent(share.covered, share.total)}%)`;
    yield {
      message: 'figure',
      span: figure,
      identity: `${from}->${to}`,
      data: { from, to, written: graph.textAt(figure), actual },
    };
  }
}

/** A row claims that all its items serve the one furthest upstream, or one of those. */
function* staleRows(graph: Graph, rows: readonly (readonly Link[])[]): Iterable<Problem<'row'>> {
  const isMain = (item: Item): boolean => isOnMainLine(graph, item);
  const known = { upstream: new Map<Item, Set<Item>>(), downstream: new Map<Item, Set<Item>>() };
  const reached = (item: Item, direction: Direction): Set<Item> =>
    cached(known[direction], item, () => reachedFrom(graph, [item], direction, isMain, writtenStepsFrom));
  for (const row of rows) {
    const cited = row.flatMap((link) => {
      const item = graph.target(link);
      return item && !item.retired && isMain(item) ? { link, item } : [];
    });
    const top = row.reduce(
      (least, link) => (isOnMainLine(graph, link) ? Math.min(least, rankOf(graph, link)) : least),
      Number.POSITIVE_INFINITY,
    );
    const subjects = cited.filter(({ item }) => rankOf(graph, item) === top).map(({ item }) => item);
    const [subject] = subjects;
    if (!subject || roleOf(graph, subject) === 'test') continue;
    const strays = cited.filter(({ item }) => {
      if (rankOf(graph, item) === top) return false;
      if (subjects.some((each) => reached(each, 'downstream').has(item))) return false;
      // An item whose chain breaks before it gets this far is id/orphan's, or id/undefined's.
      return [...reached(item, 'upstream')].some((each) => rankOf(graph, each) === top);
    });
    const [first] = strays;
    if (!first) continue;
    yield {
      message: 'row',
      span: first.link.span,
      id: first.item.id,
      identity: subject.id,
      size: strays.length,
      data: { subjects: subjects.map(({ id }) => id), strays: strays.map(({ item }) => item.id) },
      related: [{ span: first.item.span, label: { en: 'defined here', zh: '在此定义' } }],
    };
  }
}

/** Rows that are wrong in the same way are one finding. */
function* misplacedRows(graph: Graph, all: readonly Misplacement[]): Iterable<Problem<'owner'>> {
  for (const same of groupBy(all, ({ written, claim }) => `${written.key} ${claim.from.key}`).values()) {
    const [{ written, claim }] = same as [Misplacement];
    yield {
      message: 'owner',
      span: written.span,
      id: written.from.id,
      size: same.length,
      data: {
        ids: same.map((each) => each.written.from.id),
        written: spoken(graph, written),
        actual: spoken(graph, claim.from),
        file: graph.nameOf(claim.span.file),
      },
      related: [{ span: claim.span, label: { en: 'listed here', zh: '在此列出' } }],
    };
  }
}

export default defineRule({
  name: 'matrix/stale',
  summary: { en: 'A matrix claims what the documents do not', zh: '追溯矩阵与文档不符' },
  severity: 'warning',
  fromPhase: 2,
  needs: writtenMatrix,
  messages: {
    row: {
      en: [
        'the matrix traces {subjects} to {strays}, and the documents do not',
        'add the link that is missing, or correct the row; "tracelint matrix --write" updates traceability.md',
      ],
      zh: [
        '矩阵把 {subjects} 追溯到 {strays}，但文档中没有这样的关联',
        '补上缺少的关联，或改正这一行；「tracelint matrix --write」可更新 traceability.md',
      ],
    },
    owner: {
      en: ['the table puts {ids} in {written}, and {file} in {actual}', 'correct the one that is out of date'],
      zh: ['表格把 {ids} 归入{written}，而 {file} 归入{actual}', '请改正过时的那一处'],
    },
    figure: {
      en: [
        '{from}→{to} coverage is written as {written}, but is {actual}',
        'correct the figure; "tracelint matrix --write" updates traceability.md',
      ],
      zh: [
        '{from}→{to} 覆盖率写的是 {written}，实际为 {actual}',
        '请改正这个数字；「tracelint matrix --write」可更新 traceability.md',
      ],
    },
  },
  *check(graph) {
    const { rows = [], figures = [], misplaced = [] } = graph.workspace.facts.get(writtenMatrix) ?? {};
    yield* staleRows(graph, rows);
    yield* misplacedRows(graph, misplaced);
    yield* staleFigures(graph, figures);
  },
});
