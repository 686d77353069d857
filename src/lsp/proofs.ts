// The tests and the code that lenses show. A search for them reads the whole project, so one serves many checks.
import { type Run, surveyByScope } from '../app/check.js';
import { SHOWN_ONLY } from '../app/survey-source.js';
import type { Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import { codeTags, evidence } from '../source/evidence/facts.js';
import type { Reads } from './reads.js';

/** Finds the tests and the code of a finished check, to be shown. The results that it had stay. */
export function findProofs({ project, graphs }: Run): Promise<void> {
  return surveyByScope(project, graphs, SHOWN_ONLY);
}

/** The search for one workspace, which is made when it is first asked for. */
export class Proofs {
  private search?: Promise<void>;

  constructor(
    private readonly run: Run,
    private readonly graph: Graph,
    readonly reads: Reads,
  ) {}

  /** A test may name an item that the search did not know of. */
  knowsItemsOf({ items }: Graph): boolean {
    return items.every(({ kind, key, id }) => this.graph.find(kind, key)?.id === id);
  }

  /** Gives a later graph of the workspace what was found, unless its own check has looked. */
  async lendTo({ workspace: { facts } }: Graph): Promise<void> {
    this.search ??= findProofs(this.run);
    await this.search;
    const [found, tags] = [this.graph.workspace.facts.get(evidence), this.graph.workspace.facts.get(codeTags)];
    const asThen =
      <Answer>(ask: (item: Item) => Answer) =>
      (item: Item): Answer =>
        ask(this.graph.find(item.kind, item.key) ?? item);
    if (found && !facts.get(evidence))
      facts.provide(evidence, () => ({
        hasResults: found.hasResults,
        statusOf: asThen(found.statusOf),
        testsOf: asThen(found.testsOf),
        contestedTestsOf: asThen(found.contestedTestsOf),
      }));
    if (tags && !facts.get(codeTags))
      facts.provide(codeTags, () => ({ placesOf: asThen(tags.placesOf), isContested: asThen(tags.isContested) }));
  }
}
