import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CORPUS, corpusFolders } from '../support/corpus.js';
import { brief, json, project, run } from '../support/project.js';

test.each(['agent-teams', 'spec-kit', 'kiro', 'openspec', 'comet'])(
  'the views show every %s workspace',
  async (family) => {
    const { workspaces, summary } = await json(CORPUS, ['check', family]);
    const output = project();
    await run(CORPUS, ['report', family, '--output', output.path('report.html')]);
    const page = JSON.parse(/id="data">(.*?)<\/script>/s.exec(output.read('report.html'))[1]);
    expect(page.workspaces.flatMap(({ findings }) => findings)).toHaveLength(
      summary.errors + summary.warnings + summary.notes,
    );
    expect(page.workspaces).toHaveLength(workspaces.length);
    for (const { root, kinds, items } of page.workspaces) {
      const goal = items.find(({ kind, place, retired }) => kinds[kind].role === 'goal' && place && !retired);
      if (!goal) continue;
      expect((await run(CORPUS, ['trace', goal.id, root])).stdout, root).toContain(goal.place);
      expect((await run(CORPUS, ['matrix', root, '--format', 'csv'])).stdout, root).toContain(
        goal.id.replaceAll('"', '""'),
      );
    }
  },
);

test.each(corpusFolders('agent-teams').filter((folder) => !folder.endsWith('Splus') && !folder.endsWith('-fix')))(
  'matrix --write satisfies the matrix rules in %s',
  async (folder) => {
    const files = project();
    cpSync(join(CORPUS, folder), files.root, { recursive: true });
    expect((await files.run('matrix', '--write')).stdout).toMatch(/^Wrote /);
    expect(brief(await files.check(), 'matrix/').filter((finding) => finding.includes('traceability.md'))).toEqual([]);
    expect((await files.run('matrix', '--write')).stdout).toContain('is up to date');
  },
);
