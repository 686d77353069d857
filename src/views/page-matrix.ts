import { showPlace } from '../graph/code-places.js';
import { placeOf } from '../graph/places.js';
import { cached } from '../model/collections.js';
import { UsageError } from '../model/errors.js';
import type { Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import type { Language } from '../model/language.js';
import { printable } from '../report/printable.js';
import { type CodePlace, codeTags, evidence, type TestSighting } from '../source/evidence/facts.js';
import { type ChosenField, type MatrixRow, matrixRowsOf } from './matrix-row.js';
import type { PageItem, PageProof, PageWorkspace } from './page-data.js';
import { shorten } from './shorten.js';

const TEST_NAME_LENGTH = 400;

const unlessEmpty = <Value>(values: Value[]): Value[] | undefined => (values.length > 0 ? values : undefined);

/** A workspace's rows of the matrix, and its tests and code. Many items share those, so each is listed once. */
export class PageMatrix {
  readonly shared: Pick<PageWorkspace, 'tests' | 'code' | 'refusal'> = { tests: [], code: [] };
  private readonly rows = new Map<Item, MatrixRow>();
  private readonly tests = new Map<TestSighting, number>();
  private readonly code = new Map<CodePlace, number>();

  constructor(
    private readonly graph: Graph,
    private readonly indexOf: (item: Item) => number,
    private readonly options: { fields: readonly ChosenField[]; lang: Language; cwd: string },
  ) {
    try {
      const subjects = [...graph.withRole('goal'), ...graph.withRole('criterion')];
      for (const row of matrixRowsOf(graph, subjects)) this.rows.set(row.item, row);
    } catch (error) {
      // A matrix too large to list is no reason to withhold the rest of the report.
      if (!(error instanceof UsageError)) throw error;
      this.shared.refusal = error.messageIn(options.lang);
    }
  }

  factsOf(item: Item): Pick<PageItem, 'status' | 'tests' | 'code' | 'row'> {
    const { graph } = this;
    const { facts } = graph.workspace;
    const row = this.rows.get(item);
    const citedIn = row?.citedIn.map(({ kind, span }) => {
      const { file, line } = placeOf(graph, span, this.options.cwd);
      return { role: graph.kind(kind)?.role ?? 'context', place: printable(`${file}:${line}`) };
    });
    return {
      status: facts.get(evidence)?.statusOf(item),
      ...this.proof(facts.get(evidence)?.testsOf(item) ?? [], facts.get(codeTags)?.placesOf(item) ?? []),
      row: row && {
        traced: row.traced.map(this.indexOf),
        fields: unlessEmpty(this.options.fields.map(({ textOf }) => printable(textOf(graph, item)))),
        citedIn: unlessEmpty(citedIn ?? []),
        ...this.proof(row.tests, row.code),
      },
    };
  }

  private proof(tests: readonly TestSighting[], code: readonly CodePlace[]): PageProof {
    const { shared } = this;
    const shown = (place: CodePlace): string => printable(showPlace(place, this.options.cwd));
    const addTest = ({ name, status, ...place }: TestSighting): number =>
      shared.tests.push({ name: printable(shorten(name, TEST_NAME_LENGTH)), status, place: shown(place) }) - 1;
    return {
      tests: unlessEmpty(tests.map((test) => cached(this.tests, test, () => addTest(test)))),
      code: unlessEmpty(code.map((place) => cached(this.code, place, () => shared.code.push(shown(place)) - 1))),
    };
  }
}
