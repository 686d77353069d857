// Needs Graphviz and Chromium on PATH, and the mermaid package on NODE_PATH.
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.mjs';
import { fixture, project } from '../support/project.js';
import { AWKWARD_TITLES, goalsTitled, workspace } from '../views/workspace.js';

let browser: Awaited<ReturnType<typeof launchChromium>>;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

/** Each gives the lines of text that the program drew in each node, and the number of its edges. */
const PROGRAMS = {
  dot(input) {
    const { objects, edges = [] } = JSON.parse(execFileSync('dot', ['-Tjson'], { input, encoding: 'utf8' }));
    const nodes = objects.filter(({ shape }) => shape).map(({ _ldraw_ }) => _ldraw_.flatMap(({ text }) => text ?? []));
    return { nodes, edges: edges.length };
  },
  async mermaid(input) {
    const page = await browser.newPage({ offline: true });
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve('mermaid/dist/mermaid.min.js') });
    return page.evaluate(async (text) => {
      document.body.innerHTML = (await mermaid.render('diagram', text)).svg;
      const nodes = [...document.querySelectorAll('.node .nodeLabel')].map((label) =>
        [...(label.querySelector('p') ?? label).childNodes].flatMap(({ data }) => data?.replaceAll('\u2060', '') ?? []),
      );
      return { nodes, edges: document.querySelectorAll('.flowchart-link').length };
    }, input);
  },
};

describe.each(Object.entries(PROGRAMS))('%s', (format, draw) => {
  const drawn = async (files) => draw((await files.run('graph', '--format', format)).stdout);

  test('shows awkward titles exactly as they are', async () => {
    const { nodes } = await drawn(project(goalsTitled(AWKWARD_TITLES)));
    expect(nodes.sort().map(([, title]) => title)).toEqual(AWKWARD_TITLES);
  });

  test('draws every item and link of several workspaces', async () => {
    const { nodes, edges } = await drawn(project({ ...workspace('a "b" [c]/.team'), ...workspace('end/.team') }));
    expect({ nodes: nodes.length, edges }).toEqual({ nodes: 22, edges: 28 });
  });

  test.each(['library-loans', 'kiro-book-holds', 'spec-kit-reading-list', 'openspec-renewals', 'comet-sign-in'])(
    'draws each item of %s',
    async (name) => {
      const files = fixture(name);
      const items = (await files.graph()).workspaces.flatMap((each) => each.items);
      expect((await drawn(files)).nodes).toHaveLength(items.length);
    },
  );
});
