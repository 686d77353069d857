import { describe, expect, it } from 'vitest';
import { brief, project } from '../support/project.js';
import { citing, feature, TWO } from './feature.js';

const specAt = (folder, cited = '1, 2') => ({
  [`${folder}/requirements.md`]: TWO,
  [`${folder}/tasks.md`]: citing(`_Requirements: ${cited}_`),
});
const beside = (files) => feature(TWO, citing('_Requirements: 1, 2_'), files);

describe("a spec in Kiro's form outside .kiro", () => {
  it.each(['specs/fines', 'specs/001-fines', 'docs/specs/fines', '.claude/specs/fines', 'api/specs/later/fines'])(
    'is read in %s, and fails only a gate',
    async (folder) => {
      const copy = project(specAt(folder, '1, 2, 2.9'));
      expect(brief(await copy.check())).toEqual([`warning id/undefined ${folder}/tasks.md:2 2.9`]);
      expect(brief(await copy.check('--phase', '1'))).toEqual([`error id/undefined ${folder}/tasks.md:2 2.9`]);
    },
  );

  it('has a neighbour with the same file names read too', async () => {
    const prose = { 'specs/fees/requirements.md': '# Fees\n\nCharge them.\n', 'specs/fees/design.md': '# Design\n' };
    const { findings } = await project({ ...specAt('specs/fines'), ...prose }).check();
    expect(findings).toMatchObject([{ rule: 'doc/empty', severity: 'warning', workspace: 'specs/fees' }]);
  });

  it('is read with an index beside it, or once its requirements are gone', async () => {
    const indexed = await project({ ...specAt('specs/fines'), 'specs/fines/spec.md': '# Fines\n' }).check();
    expect(indexed.workspaces).toMatchObject([{ dialect: 'kiro' }]);
    const { findings } = await project({ 'specs/fines/tasks.md': citing('_Requirements: 1.1_') }).check();
    expect(findings).toMatchObject([{ rule: 'doc/missing', severity: 'warning' }]);
  });

  it.each([
    { 'specs/fees/requirements.md': '# Fees\n\nCharge them.\n', 'specs/fees/design.md': '# Design\n' },
    { 'specs/fines/requirements.md': TWO },
    specAt('notes/fines'),
    { ...specAt('specs/fines'), 'tracelint.config.yaml': 'version: 1\nignore: [specs/fines]\n' },
  ])('leaves %j alone', async (files) => {
    expect((await beside(files).check()).workspaces).toHaveLength(1);
  });
});
