import { describe, expect, test } from 'vitest';
import { fixture, project } from '../support/project.js';
import { workspace } from './workspace.js';

const SYNTAX = {
  mermaid: { node: /^ +(\w+)\["([^<"]+).*:::/gm, edge: /^ +(\w+) (-->|-\.->) (\w+)$/gm, waits: /-\.->/ },
  dot: { node: /^ +(\w+) \[label="([^\\"]+)/gm, edge: /^ +(\w+) (->) (\w+).*$/gm, waits: /dashed/ },
};

describe.each(Object.entries(SYNTAX))('graph --format %s', (format, { node, edge, waits }) => {
  async function drawn(files, ...args) {
    const { stdout } = await files.run('graph', '--format', format, ...args);
    const ids = new Map([...stdout.matchAll(node)].map(([, name, id]) => [name, id]));
    const arrows = [...stdout.matchAll(edge)].map(
      ([line, from, , to]) => `${ids.get(from)} ${waits.test(line) ? 'before' : 'to'} ${ids.get(to)}`,
    );
    return { stdout, ids: [...ids.values()], arrows };
  }

  test('points every link downstream, once, whichever end declares it', async () => {
    const files = project(workspace());
    files.edit('.team/spec.md', 'Book a room', 'Book a room, see AC-001');
    expect((await drawn(files)).arrows.sort()).toEqual([
      'AC-001 to TASK-001',
      'AC-001 to TC-001',
      'AC-003 to TASK-002',
      'AC-003 to TC-002',
      'API-001 to TC-001',
      'API-001 to TC-002',
      'DEC-001 to API-001',
      'G-001 to AC-001',
      'G-001 to AC-002',
      'G-001 to DEC-001',
      'G-002 to AC-003',
      'TASK-001 before TASK-002',
      'TC-001 to TASK-001',
      'TC-002 to TASK-002',
    ]);
  });

  test('draws an undefined ID and a gap, in the language asked for', async () => {
    const { stdout, arrows } = await drawn(fixture('broken'), '--lang', 'zh');
    expect(arrows).toContain('AC-040 to TC-003');
    expect(stdout).toMatch(/AC-040.*\(未定义\)/);
    expect(stdout).toMatch(/AC-004.*\(缺少 TC\)/);
  });

  test('keeps the same ID in two workspaces apart', async () => {
    const { ids, stdout } = await drawn(project({ ...workspace('a/.team'), ...workspace('b/.team') }));
    expect(ids.filter((id) => id === 'G-001')).toHaveLength(2);
    expect(stdout.match(/subgraph/g)).toHaveLength(2);
  });
});
