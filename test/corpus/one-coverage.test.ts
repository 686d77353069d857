import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadGraphs } from '../../src/app/load-graphs.js';
import { openProject } from '../../src/app/open-project.js';
import { coverName } from '../../src/views/breaks.js';
import { matrixRowsOf } from '../../src/views/matrix-row.js';
import { traceOf } from '../../src/views/trace-data.js';
import { CORPUS, corpusFolders } from '../support/corpus.js';
import { json, project, run } from '../support/project.js';

const FAMILIES = ['agent-teams', 'agent-teams-finished', 'spec-kit', 'kiro', 'openspec', 'comet', 'gsd', 'bmad'];
/** What stands downstream in place of the kind that a figure names. */
const STAND_INS = { phase: ['plan'], epic: ['story'] };

const kindsBelow = (nodes) => nodes.flatMap(({ kind, items }) => [kind, ...kindsBelow(items)]);

function drawnBelow({ steps, items, kinds }, start) {
  const reached = new Set([start]);
  for (const at of reached) for (const [from, to] of steps) if (from === at) reached.add(to);
  return [...reached].slice(1).map((index) => kinds[items[index].kind].name);
}

test.each(FAMILIES.flatMap(corpusFolders))('cards, matrix, graph and trace agree on coverage in %s', async (folder) => {
  const cwd = join(CORPUS, folder);
  const graphs = loadGraphs(await openProject({ cwd }));
  const checked = (await json(cwd, ['check'])).workspaces;
  const output = project();
  await run(cwd, ['report', '--output', output.path('report.html')]);
  const pages = JSON.parse(/id="data">(.*?)<\/script>/s.exec(output.read('report.html'))[1]).workspaces;
  expect(pages).toHaveLength(graphs.length);

  graphs.forEach((graph, place) => {
    const page = pages[place];
    const measured = graph.coverage.filter(({ total }) => total > 0);
    const cards = page.coverage.map(({ total, missing }) => [total, missing.map((index) => page.items[index].id)]);
    expect(cards).toEqual(checked[place].coverage.map(({ total, missing }) => [total, missing]));

    for (const { expectation, missing } of measured) {
      const { from, to, appliesTo } = expectation;
      const noun = coverName(graph, expectation);
      const due = graph.ofKind(from).filter((item) => !item.retired && (appliesTo?.(item, graph) ?? true));
      const [traces, rows] = [traceOf(graph, due, cwd, 'en'), matrixRowsOf(graph, due)];
      const isCover = (kind) => kind === to || STAND_INS[to]?.includes(kind);
      due.forEach((item, index) => {
        const [trace, row, node] = [traces[index], rows[index], graph.items.indexOf(item)];
        const name = `${page.root} ${item.id} → ${to}`;
        const isMissing = missing.includes(item);
        expect(trace.gaps.includes(`no ${noun.en}`), name).toBe(isMissing);
        expect(page.items[node].gaps ?? [], name).toEqual(trace.gaps);
        if (isMissing || !graph.kind(to)) return;
        const isNoted = trace.citedIn.length > 0;
        expect(isNoted || kindsBelow(trace.downstream).some(isCover), `trace: ${name}`).toBe(true);
        expect(isNoted || drawnBelow(page, node).some(isCover), `graph: ${name}`).toBe(true);
        expect(row.citedIn.length > 0 || row.traced.some(({ kind }) => isCover(kind)), `matrix: ${name}`).toBe(true);
      });
    }
  });
});
