// Coverage by tests and by code, which only the project's source can tell.
import type { Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import type { Localized } from '../model/language.js';
import type { TestStatus } from '../model/result.js';
import { type Expectation, isProof, type Role } from '../model/workspace.js';
import { type CodePlace, codeTags, type Evidence, evidence, type TestSighting } from '../source/evidence/facts.js';
import { reachedFrom, roleOf, writtenStepsFrom } from './chain.js';

export const TESTED_ROLES: readonly Role[] = ['test', 'criterion', 'goal'];

const WORK_PHASE = 4;

/** The workspace's expectations of tests, or of code. */
export function proofsAsked({ workspace }: Graph, to?: string): Expectation[] {
  return workspace.expectations.filter((each) => isProof(workspace, each.to) && (to ?? each.to) === each.to);
}

/** The items of some roles, and of the kinds that are measured against tests or code. */
export function itemsToProve(graph: Graph, roles: readonly Role[]): Item[] {
  const measured = proofsAsked(graph).flatMap(({ from }) => graph.ofKind(from).filter(({ retired }) => !retired));
  return [...new Set([...roles.flatMap((role) => graph.withRole(role)), ...measured])];
}

/** The tests and the code of an item, and of the criteria and test cases below it. */
export function proofOf(graph: Graph, item: Item): { tests: TestSighting[]; code: CodePlace[] } {
  const [found, tags] = [graph.workspace.facts.get(evidence), graph.workspace.facts.get(codeTags)];
  const items = [
    item,
    ...reachedFrom(graph, [item], 'downstream', (each) => TESTED_ROLES.includes(roleOf(graph, each)), writtenStepsFrom),
  ];
  return {
    tests: [...new Set(items.flatMap((each) => found?.testsOf(each) ?? []))],
    code: [...new Set(items.flatMap((each) => tags?.placesOf(each) ?? []))],
  };
}

/** A feature that is still being specified has no tests or code to show. */
export function hasBegun(graph: Graph): boolean {
  const { phase, facts } = graph.workspace;
  if (!phase || phase.value >= WORK_PHASE) return true;
  const isNamed = (item: Item): boolean =>
    Boolean(facts.get(evidence)?.testsOf(item).length || facts.get(codeTags)?.placesOf(item).length);
  return !graph.gated && graph.items.some((item) => item.done || isNamed(item));
}

function remedyOf(remedy: Localized, isContested: boolean): Localized {
  if (!isContested) return remedy;
  return {
    en: `${remedy.en}; other features have such IDs too, so also put this one's folder name in that file's path or a comment`,
    zh: `${remedy.zh}；其他功能也有这样的 ID，请同时在该文件的路径或注释中写上本功能的目录名`,
  };
}

function byTests(graph: Graph, from: string, found: Evidence): Partial<Expectation> {
  const counts = (status: TestStatus | undefined): boolean =>
    status === 'passed' || (status === 'written' && !found.hasResults);
  const remedy = found.hasResults
    ? { en: 'name it in a test that passes, and is in the results', zh: '请在通过且出现在测试结果中的测试里写上它' }
    : { en: "name it in a test's name, or in a comment above the test", zh: '请在测试的名称或上方注释中写上它' };
  return {
    noun: found.hasResults ? { en: 'passing test', zh: '通过的测试' } : { en: 'test', zh: '测试' },
    remedy: remedyOf(
      remedy,
      graph.ofKind(from).some((item) => found.contestedTestsOf(item).length > 0),
    ),
    // A manual case has no status.
    appliesTo: (item) => found.statusOf(item) !== undefined,
    isCovered: (item) =>
      counts(found.statusOf(item)) ||
      (found.statusOf(item) !== 'failed' && found.testsOf(item).some(({ status }) => counts(status))),
  };
}

function byCode(graph: Graph, from: string): Partial<Expectation> | undefined {
  const tags = graph.workspace.facts.get(codeTags);
  if (!tags) return undefined;
  const isTagged = (item: Item): boolean => tags.placesOf(item).length > 0;
  const remedy = { en: 'name it in a comment in the source that implements it', zh: '请在实现它的源代码注释中写上它' };
  return {
    noun: { en: 'code', zh: '代码' },
    remedy: remedyOf(remedy, graph.ofKind(from).some(tags.isContested)),
    isCovered: (item) => {
      const parts = graph.children(item).filter(({ retired }) => !retired);
      return isTagged(item) || (parts.length > 0 && parts.every(isTagged));
    },
  };
}

/** Those whose source has been read, made ready to be measured. */
export function proofExpectations(graph: Graph): Expectation[] {
  const found = graph.workspace.facts.get(evidence);
  return proofsAsked(graph).flatMap((asked) => {
    const how = asked.to === 'code' ? byCode(graph, asked.from) : found && byTests(graph, asked.from, found);
    if (!how) return [];
    const appliesTo: Expectation['appliesTo'] = (...given) =>
      [asked, how].every((each) => each.appliesTo?.(...given) ?? true);
    const waits = asked.waitsForWork && !hasBegun(graph);
    return { ...asked, ...how, appliesTo, ...(waits && { threshold: undefined, uncovered: 'figure' as const }) };
  });
}
