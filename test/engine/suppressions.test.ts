import { expect, it } from 'vitest';
import { criteria, team, testcases } from '../support/agent-teams.js';
import { brief } from '../support/project.js';

const check = async (text) => brief(await team({ 'testcases.md': testcases(text) }).check());
const FIRST = '- AC-001: A (G-001)\n';
const AFTER_GAP = '- AC-003: C (G-001)';

it.each([
  `${FIRST}<!-- tracelint-disable-next-line id/gap -- AC-002 moved to billing -->\n${AFTER_GAP}`,
  `${FIRST}\n<!-- tracelint-disable-next-line id/gap -->\n\n${AFTER_GAP}`,
  `${FIRST}${AFTER_GAP} <!-- tracelint-disable-line id/gap -->`,
  `${FIRST}${AFTER_GAP}\n\n<!-- tracelint-disable-file id/gap -->`,
  criteria('AC-001 | G-001 | A', 'AC-003 | - | C <!-- tracelint-disable-line id/gap, id/orphan -->'),
])('silences with %j', async (text) => {
  expect(await check(text)).toEqual([]);
});

it.each(['tracelint-disable-line id/orphan', 'tracelint-disable-line id/gaps', 'tracelint-disable-line'])(
  'reports %s, which silences nothing here',
  async (directive) => {
    expect(await check(`${FIRST}${AFTER_GAP} <!-- ${directive} -->`)).toEqual([
      'error id/gap .team/testcases.md:4 AC-002',
      'warning directive/unused .team/testcases.md:4',
    ]);
  },
);

it('takes no suppression from code', async () => {
  const directive = '<!-- tracelint-disable-file id/gap -->';
  expect(await check(`${FIRST}${AFTER_GAP}\n\nWrite \`${directive}\`:\n\n\`\`\`\n${directive}\n\`\`\``)).toEqual([
    'error id/gap .team/testcases.md:4 AC-002',
  ]);
});
