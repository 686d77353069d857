// What the traceability matrix says of one requirement, in every form that it is shown in.
import { reachedFrom, stepsFrom } from '../graph/chain.js';
import { impliedCoverOf } from '../graph/coverage.js';
import { rowReader } from '../graph/matrix-rows.js';
import { proofOf } from '../graph/proof.js';
import type { Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import type { TestStatus } from '../model/result.js';
import type { Span } from '../model/span.js';
import { type CodePlace, evidence, type TestSighting } from '../source/evidence/facts.js';

/** A field that `--fields` asks for. */
export interface ChosenField {
  name: string;
  /** Plain text, and empty where the item has no such field. */
  textOf(graph: Graph, item: Item): string;
}

export interface MatrixRow {
  item: Item;
  /** Its main line, and the decisions and contracts beside that, in reading order. */
  traced: Item[];
  /** Where text outside any item stands in for an item of that kind, as a note among the tasks may. */
  citedIn: readonly { kind: string; span: Span }[];
  tests: TestSighting[];
  /** Only when results were given. */
  result?: TestStatus;
  code: CodePlace[];
}

/** The items that get a row: every goal, then each criterion that no goal leads to. */
export function subjectsOf(graph: Graph): Item[] {
  const goals = graph.withRole('goal');
  const served = reachedFrom(graph, goals, 'downstream');
  return [...goals, ...graph.withRole('criterion').filter((item) => !served.has(item))];
}

export function matrixRowsOf(graph: Graph, subjects: readonly Item[] = subjectsOf(graph)): MatrixRow[] {
  const tracedOf = rowReader(graph, stepsFrom);
  const found = graph.workspace.facts.get(evidence);
  const { places } = impliedCoverOf(graph);
  return subjects.map((item) => {
    const traced = tracedOf(item);
    return {
      item,
      traced,
      citedIn: [item, ...traced.filter(({ parent }) => parent === item)].flatMap((each) => places.get(each) ?? []),
      ...proofOf(graph, item),
      result: found?.hasResults ? found.statusOf(item) : undefined,
    };
  });
}
