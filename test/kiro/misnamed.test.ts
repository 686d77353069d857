import { describe, expect, it } from 'vitest';
import { brief } from '../support/project.js';
import { citing, feature, TWO } from './feature.js';

const TASKS = citing('_Requirements: 1, 2_');
const beside = async (files, ...args) => brief(await feature(TWO, TASKS, files).check(...args));

describe("a spec under .kiro/specs with none of Kiro's file names", () => {
  it.each([
    ['.kiro/specs/fines/spec.md', TWO],
    ['.kiro/specs/fines/plan.md', TASKS],
    ['.kiro/specs/fines/fines-tasks.md', '- [ ] Charge a fine\n'],
    ['.kiro/specs/fines.md', TWO],
  ])('is unread as %s', async (path, text) => {
    expect(await beside({ [path]: text })).toEqual([`warning doc/unread ${path}:1`]);
    expect(await beside({ [path]: text }, '--phase', '1')).toEqual([`error doc/unread ${path}:1`]);
  });

  it.each([
    { '.kiro/specs/README.md': TWO },
    { '.kiro/specs/ideas/fines.md': '# Fines\n\nPerhaps one day.\n' },
    { '.kiro/specs/archive/fines.md': TWO },
    { '.kiro/specs/fines.md': TWO, 'tracelint.config.yaml': 'version: 1\nignore: [.kiro/specs/fines.md]\n' },
  ])('leaves %j alone', async (files) => {
    const { findings, workspaces } = await feature(TWO, TASKS, files).check();
    expect(findings).toEqual([]);
    expect(workspaces).toHaveLength(1);
  });
});
