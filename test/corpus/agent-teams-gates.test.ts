import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CORPUS } from '../support/corpus.js';
import { brief, json } from '../support/project.js';

const check = (name, ...args) => json(join(CORPUS, 'agent-teams', name), ['check', ...args]);
const OWN_RULES = /^(?:task|testcase|decision|matrix|grade)\//;

describe("the framework's own files, at the gates", () => {
  it('scaffold-L has an unticked decision, goals outside its matrix and figures of nothing', async () => {
    const result = await check('scaffold-L', '--phase', '3');
    expect([...brief(result, 'decision/'), ...brief(result, 'matrix/')]).toEqual([
      'error decision/self-review .team/design.md:16 DEC-001',
      'error matrix/incomplete .team/traceability.md:1 G-003',
      'warning matrix/incomplete .team/traceability.md:1 NFR-002',
      'warning matrix/stale .team/traceability.md:8 TC-MOD-0003',
      'warning matrix/stale .team/traceability.md:13',
      'warning matrix/stale .team/traceability.md:14',
    ]);
  });

  it("report-query's matrix gives a goal another's criterion", async () => {
    expect(brief(await check('report-query'), 'matrix/')).toEqual([
      'warning matrix/stale .team/spec-lite.md:123 AC-008',
    ]);
  });

  it.each(['crud', 'permission-fix', 'report-query', 'scaffold-M', 'scaffold-Splus'])(
    '%s draws no error from these rules',
    async (name) => {
      const { findings, workspaces } = await check(name, '--phase', '3');
      expect(workspaces).toHaveLength(1);
      expect(findings.filter(({ rule, severity }) => OWN_RULES.test(rule) && severity === 'error')).toEqual([]);
    },
  );

  it.each(['scaffold-L', 'scaffold-M', 'scaffold-Splus'])('%s fails gate 1', async (name) => {
    expect(brief(await check(name, '--phase', '1'), 'doc/placeholder')[0]).toMatch(/^error/);
  });
});
