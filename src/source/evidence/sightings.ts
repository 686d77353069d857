import { append } from '../../model/collections.js';
import type { Graph } from '../../model/graph.js';
import type { Item } from '../../model/item.js';
import { baseName } from '../../model/paths.js';
import type { StrayTest, TestSighting } from './facts.js';
import type { ItemNames, Namesakes } from './item-names.js';
import type { TestResult } from './junit.js';
import { ItemLedger } from './ledger.js';
import type { Clues, Owners } from './owners.js';
import { type JoinedResult, joinResults } from './results.js';
import { TestIndex } from './test-index.js';
import { type TestFile, type WrittenTest, withMembers, withSuites } from './written-test.js';

export interface TestSources {
  names: ItemNames;
  owners: Owners;
  /** The folders of every workspace's project. */
  projects: ReadonlySet<string>;
  /** The workspaces whose findings are wanted. */
  checked: ReadonlySet<Graph>;
  hideSecrets(text: string): string;
}

function textOf(test: WrittenTest | undefined): string {
  return withSuites(test)
    .map(({ text }) => text)
    .join('\n');
}

/** The tests that name each item. A result takes the place of its test's code, and keeps what the code names. */
export class Sightings {
  readonly owned: ReadonlyMap<Item, readonly TestSighting[]>;
  /** Of tests that may as well belong to another workspace. */
  readonly contested: ReadonlyMap<Item, readonly TestSighting[]>;
  readonly strays = new Map<Graph, StrayTest[]>();
  /** The failures that no checked workspace will report. */
  readonly otherFailures = new Map<TestResult, TestSighting>();
  private readonly ledger: ItemLedger<TestSighting>;
  private readonly firstChecked = new Map<Namesakes, Graph | undefined>();

  constructor(
    private readonly sources: TestSources,
    files: readonly TestFile[],
    results: readonly TestResult[],
  ) {
    const { names, owners, projects } = sources;
    this.ledger = new ItemLedger(names, owners);
    const { joined, answered } = joinResults(results, new TestIndex(results.length > 0 ? files : [], projects), names);
    // Failures go first, since only a few contested tests are kept.
    for (const each of joined) if (each.result.status === 'failed') this.addResult(each);
    for (const each of joined) if (each.result.status !== 'failed') this.addResult(each);
    for (const { tests } of files) for (const test of tests) this.addCode(test, answered.get(test), false);
    for (const { loose } of files) for (const test of loose) this.addCode(test, answered.get(test), true);
    this.owned = this.ledger.owned;
    this.contested = this.ledger.contested();
  }

  private checkedAmong(candidates: Namesakes): Graph | undefined {
    if (!this.firstChecked.has(candidates))
      this.firstChecked.set(
        candidates,
        [...candidates.keys()].find((graph) => this.sources.checked.has(graph)),
      );
    return this.firstChecked.get(candidates);
  }

  /** Says whether a checked workspace took it. Of several that it may belong to, the first stands for all. */
  private addStray(candidates: Namesakes, clues: Clues, stray: StrayTest): boolean {
    const graph = this.checkedAmong(this.sources.owners.choose(candidates, clues));
    if (graph) append(this.strays, graph, stray);
    return graph !== undefined;
  }

  /** Says whether a checked workspace took it. */
  private add(keys: readonly string[], clues: Clues, test: TestSighting, isLoose = false): boolean {
    const { names } = this.sources;
    const isUnmatched = test.status === 'failed' && keys.every((key) => names.unknownId(key));
    const taken = keys.map((key) => {
      const unknown = names.unknownId(key);
      if (!unknown) return this.checkedAmong(this.ledger.add(key, clues, test, isLoose)) !== undefined;
      if (unknown.isClause && !isUnmatched) return false;
      const cause = unknown.isRetired ? 'retired' : 'undefined';
      return this.addStray(unknown.alike, clues, { test, ids: [unknown.id], cause, isUnmatched }) && isUnmatched;
    });
    return taken.includes(true);
  }

  private addResult({ result, files, tests, keys, nearKeys }: JoinedResult): void {
    const { name, classname, context, status, source, report } = result;
    if (keys.size === 0 && status !== 'failed') return;
    const { names, hideSecrets } = this.sources;
    const code = tests.length === 1 ? tests[0] : undefined;
    const file = code?.file ?? (files.length === 1 ? files[0] : undefined);
    const test = {
      name: hideSecrets(name || classname || result.suite),
      status,
      file: file?.path ?? report,
      line: code?.line,
    };
    const clues = {
      text: `${name}\n${textOf(code)}`,
      file: file ?? files[0],
      reported: { as: `${source ?? ''} ${classname} ${context}`, report },
    };
    if (this.add([...keys], clues, test) || status !== 'failed') return;
    const near = nearKeys.map((key) => names.find(key));
    const ids = near.flatMap((items) => items.values().next().value?.id ?? []);
    const stray: StrayTest = { test, ids, cause: code ? 'unnamed' : 'unfound', isUnmatched: true };
    if (!near.some((items) => this.addStray(items, clues, stray))) this.otherFailures.set(result, test);
  }

  private addCode(test: WrittenTest, answered: ReadonlySet<string> | undefined, isLoose: boolean): void {
    const keys = [...test.keys.keys()].filter((key) => !answered?.has(key));
    if (keys.length === 0) return;
    const { file, line, name } = test;
    const leaves = withMembers(test).filter((each) => each.name !== '' && each.members.length === 0);
    const status = (leaves.length > 0 ? leaves : [test]).every(({ skipped }) => skipped) ? 'skipped' : 'written';
    const shown = this.sources.hideSecrets(name) || baseName(file.path);
    this.add(keys, { text: textOf(test), file }, { name: shown, status, file: file.path, line }, isLoose);
  }
}
