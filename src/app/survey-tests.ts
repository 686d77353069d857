import { discover } from '../engine/discover.js';
import { loadGraph } from '../engine/load.js';
import { itemsToProve, proofsAsked, TESTED_ROLES } from '../graph/proof.js';
import type { Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import { isWithin, parentOf } from '../model/paths.js';
import type { Project } from '../model/project.js';
import { findCodeTags } from '../source/evidence/code-tags.js';
import { codeTags, evidence, strayTests, type TestRun, testsDue } from '../source/evidence/facts.js';
import { readGherkin } from '../source/evidence/gherkin.js';
import { ItemNames } from '../source/evidence/item-names.js';
import type { TestResult } from '../source/evidence/junit.js';
import { Owners } from '../source/evidence/owners.js';
import { rollUp } from '../source/evidence/roll-up.js';
import { Sightings } from '../source/evidence/sightings.js';
import { readTestCode } from '../source/evidence/test-code.js';
import { testsAndSource } from '../source/evidence/tests-and-source.js';
import type { SourceText } from '../source/syntax/grammars.js';
import type { ProjectCode } from './project-code.js';

/** The workspaces that want each fact. */
export interface EvidenceNeeds {
  evidence: readonly Graph[];
  testsDue: readonly Graph[];
  strayTests: readonly Graph[];
  codeTags: readonly Graph[];
}

/** The workspaces that were not asked for. Their tests must not be taken for those of the ones that were. */
function otherGraphs(project: Project, graphs: readonly Graph[]): Graph[] {
  const { root } = project;
  const loaded = new Set(graphs.map(({ workspace }) => `${workspace.dialect}\0${workspace.root}`));
  const isProject = (folder: string): boolean => parentOf(root) !== root && isWithin(root, folder);
  const folders = new Set(graphs.map(({ workspace }) => (isProject(workspace.root) ? root : workspace.projectRoot)));
  return discover(project, [...folders])
    .filter((location) => !loaded.has(`${location.dialect.name}\0${location.root}`))
    .flatMap((location) => loadGraph(project, location) ?? []);
}

function runOf(results: readonly TestResult[], { otherFailures }: Sightings): TestRun {
  const counts = { passed: 0, failed: 0, skipped: 0 };
  for (const { status } of results) counts[status]++;
  const others = results.flatMap((result, index) =>
    [otherFailures.get(result) ?? []].flat().map((test) => [index, test] as const),
  );
  return { counts, otherFailures: new Map(others) };
}

function surveyCode(
  source: readonly SourceText[],
  all: readonly Graph[],
  owners: Owners,
  graphs: readonly Graph[],
): void {
  const names = new ItemNames(all, (graph) => itemsToProve(graph, [...TESTED_ROLES, 'contract', 'decision']));
  const ledger = findCodeTags(source, names, owners);
  const contested = ledger.contested();
  for (const { workspace } of graphs)
    workspace.facts.provide(codeTags, () => ({
      placesOf: (item) => ledger.owned.get(item) ?? [],
      isContested: (item) => contested.has(item),
    }));
}

/** `checked` holds every workspace of the run that is under this configuration. */
export async function surveyTests(
  code: ProjectCode,
  checked: readonly Graph[],
  needs: EvidenceNeeds,
  patterns?: readonly string[],
): Promise<void> {
  const { project, hideSecrets, showPlace: placeOf } = code;
  const results =
    patterns && (await import('../source/evidence/result-files.js')).readResults(project.disk, project.cwd, patterns);
  const wanting = new Set([...needs.evidence, ...needs.strayTests, ...needs.codeTags]);
  const files = code.files.commented([...new Set([...wanting].flatMap((graph) => code.rootsOf(graph)))]);
  const all = [...checked, ...(files.length > 0 || results ? otherGraphs(project, checked) : [])];
  const { tests, source } = testsAndSource(files, all);
  const owners = new Owners(all, project.root);
  if (needs.codeTags.length > 0) surveyCode(source(), all, owners, needs.codeTags);
  if (needs.evidence.length + needs.strayTests.length === 0) return;

  const names = new ItemNames(all, (graph) => itemsToProve(graph, TESTED_ROLES));
  const testFiles = tests().map(({ path, text }) =>
    (path.endsWith('.feature') ? readGherkin : readTestCode)(path, text, names),
  );
  const projects = new Set(all.map(({ workspace }) => workspace.projectRoot));
  const sources = { names, owners, projects, checked: new Set(checked), hideSecrets };
  const found = new Sightings(sources, testFiles, results ?? []);
  const run = results && runOf(results, found);
  for (const { workspace } of needs.testsDue) workspace.facts.provide(testsDue, () => ({ placeOf, run }));
  for (const graph of needs.strayTests)
    graph.workspace.facts.provide(strayTests, () => ({ placeOf, tests: found.strays.get(graph) ?? [] }));
  const isNamed = (item: Item): boolean => found.owned.has(item);
  for (const graph of needs.evidence) {
    const { facts } = graph.workspace;
    // Until a test exists or is asked for, marking every item as having none would say nothing.
    if (facts.get(testsDue) || proofsAsked(graph, 'test').length > 0 || graph.items.some(isNamed))
      facts.provide(evidence, () => rollUp(graph, found, results !== undefined));
  }
}
