import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { beforeEach, describe, expect, it } from 'vitest';
import { fixture } from '../support/project.js';
import { REWRITES } from '../support/rewrites.js';
import { runsOf } from '../support/runs.js';

const BY_NAME = Object.assign({}, ...REWRITES);
const combination = fc
  .tuple(...REWRITES.map((group) => fc.option(fc.constantFrom(...Object.keys(group)), { freq: 2 })))
  .map((names) => names.filter(Boolean));
const numRuns = runsOf(25);

async function rewrite(folder, names) {
  for (const file of readdirSync(folder.root, { recursive: true }).filter((name) => name.endsWith('.md'))) {
    let text = folder.read(file);
    for (const name of names) text = await BY_NAME[name](text);
    folder.write({ [file]: text });
  }
  return folder;
}

async function reading(folder) {
  const [{ items, links, coverage, grade, phase, handoffs }] = (await folder.graph()).workspaces;
  const { findings } = await folder.check('--phase', '3');
  return {
    summary: { coverage, grade, phase, handoffs },
    items: items.map(({ id }) => id),
    links: links.map(({ from, to, declared }) => `${from} ${to} ${declared}`).sort(),
    // A loose spelling and a cut table are read, and still worth their warning.
    findings: findings
      .filter(({ severity, rule }) => severity === 'error' || !['id/format', 'doc/markup'].includes(rule))
      .map(({ message }) => message),
  };
}

describe.each(['library-loans', 'password-reset'])('a harmless rewrite of %s changes nothing', (name) => {
  let expected = null;
  beforeEach(async () => {
    expected ??= await reading(fixture(name));
  });

  it.each(Object.keys(BY_NAME))('%s', async (each) => {
    expect(await reading(await rewrite(fixture(name), [each]))).toEqual(expected);
  });

  it('several at once', async () => {
    await fc.assert(
      fc.asyncProperty(combination, async (names) => {
        expect(await reading(await rewrite(fixture(name), names))).toEqual(expected);
      }),
      { seed: 8, numRuns },
    );
  });
});

const FAULTS = {
  'id/undefined': (row) => row.replace(/AC-0(\d\d) \| API/, 'AC-7$1 | API'),
  'id/orphan': (row) => row.replace(/AC-\d+ \| API/, '无 | API'),
  'id/duplicate': (row) => `${row}\n${row}`,
  'id/gap': (row) => `${row}\n${row.replace(/-\d{4}/, '-0012')}`,
};

it('a planted fault is found under any rewrite', async () => {
  const fault = fc.constantFrom(...Object.keys(FAULTS));
  await fc.assert(
    fc.asyncProperty(fault, fc.nat(29), combination, async (rule, index, names) => {
      const folder = fixture('library-loans');
      const row = folder.read('.team/testcases.md').match(/^\| TC-.*$/gm)[index];
      folder.edit('.team/testcases.md', row, FAULTS[rule](row));
      const { findings } = await (await rewrite(folder, names)).check();
      expect(findings.filter((finding) => finding.rule === rule)).toMatchObject([{ file: '.team/testcases.md' }]);
    }),
    { seed: 9, numRuns },
  );
});
