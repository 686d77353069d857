import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CORPUS, corpusFolders } from '../support/corpus.js';
import { project } from '../support/project.js';

const RENAMED = /^(?:G|AC|FR|T)-?\d{3}$/;

const faults = ({ findings }) => findings.flatMap(({ rule }) => (rule === 'id/gap' ? [] : rule)).sort();

test.each(['agent-teams', 'spec-kit'])(
  '%s: renaming the most cited ID keeps its links, and breaks nothing',
  async (family) => {
    let renames = 0;
    for (const name of corpusFolders(family)) {
      const folder = project();
      cpSync(join(CORPUS, name), folder.root, { recursive: true });
      for (const { root } of (await folder.check('--no-error-on-unmatched')).workspaces.slice(0, 1)) {
        const read = async () => (await folder.graph(root)).workspaces.find((workspace) => workspace.root === root);
        const { items, links } = await read();
        const citations = (id, among = links) => among.filter(({ to }) => to === id).length;
        const repeated = new Set(items.filter(({ duplicate }) => duplicate).map(({ id }) => id));
        const ids = items.map(({ id }) => id).filter((id) => RENAMED.test(id) && !repeated.has(id));
        const [id] = ids.sort((a, b) => citations(b) - citations(a));
        if (!id) continue;
        const newId = id.replace(/\d+/, '997');
        const before = faults(await folder.check(root));
        expect((await folder.run('rename', id, newId, root)).stderr, `${name} ${root}`).toBe('');
        expect(citations(newId, (await read()).links), `${name} ${id}`).toBe(citations(id));
        expect(faults(await folder.check(root)), `${name} ${id}`).toEqual(before);
        renames++;
      }
    }
    expect(renames).toBeGreaterThan(2);
  },
);
