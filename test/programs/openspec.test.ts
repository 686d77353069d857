import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CORPUS, corpusFolders } from '../support/corpus.js';
import { CASES, filesOf } from '../support/openspec.js';
import { fixture, project } from '../support/project.js';

/** Whether `openspec validate` accepts each spec and open change, by folder. */
function theirVerdicts({ root }) {
  const env = {
    ...process.env,
    OPENSPEC_TELEMETRY: '0',
    OPENSPEC_NO_UPDATE_CHECK: '1',
    XDG_CONFIG_HOME: project().root,
  };
  const { stdout, error } = spawnSync('openspec', ['validate', '--all', '--json'], {
    cwd: root,
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
  if (error) throw error;
  return Object.fromEntries(JSON.parse(stdout).items.map(({ type, id, valid }) => [`openspec/${type}s/${id}`, valid]));
}

async function ourVerdicts(folder) {
  const { workspaces, findings } = await folder.check();
  const failed = new Set(findings.filter(({ severity }) => severity === 'error').map(({ workspace }) => workspace));
  return Object.fromEntries(workspaces.map(({ root }) => [root, !failed.has(root)]));
}

describe('openspec validate', () => {
  it.each(['openspec-renewals', 'comet-sign-in'])('accepts fixtures/%s, as tracelint does', async (name) => {
    const folder = fixture(name);
    const theirs = theirVerdicts(folder);
    expect(new Set(Object.values(theirs))).toEqual(new Set([true]));
    expect(await ourVerdicts(folder)).toEqual(theirs);
  });

  it('gives each small input the verdict recorded for it', () => {
    const theirs = theirVerdicts(
      project(Object.assign({}, ...CASES.map((each, index) => filesOf(each, `case-${index}`)))),
    );
    const verdicts = CASES.map(({ name, change }, index) => [
      name,
      theirs[`openspec/${change ? 'changes' : 'specs'}/case-${index}`],
    ]);
    expect(Object.fromEntries(verdicts)).toEqual(Object.fromEntries(CASES.map(({ name, valid }) => [name, valid])));
  });

  it('agrees on the corpus, but for an operation left in a heading of a main spec', async () => {
    const differences = [];
    for (const name of ['openspec', 'comet'].flatMap(corpusFolders)) {
      const folder = project();
      cpSync(join(CORPUS, name), folder.root, { recursive: true });
      const [theirs, ours] = [theirVerdicts(folder), await ourVerdicts(folder)];
      expect(Object.keys(ours).sort()).toEqual(Object.keys(theirs).sort());
      for (const root in theirs) if (theirs[root] !== ours[root]) differences.push({ root, theirs: theirs[root] });
    }
    expect(differences).toEqual([{ root: 'openspec/specs/symbol-query', theirs: true }]);
  });
});
