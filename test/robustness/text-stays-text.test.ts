import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { FORMATS } from '../../src/report/formats.js';
import { fixture, project } from '../support/project.js';

const OUTPUTS = [
  ...Object.keys(FORMATS).map((format) => ['check', '--format', format]),
  ...['json', 'mermaid', 'dot'].map((format) => ['graph', '--format', format]),
  ...['markdown', 'csv'].map((format) => ['matrix', '--format', format]),
  ['trace', 'AC-001'],
  ['plan'],
  ['plan', '--format', 'json'],
  ['rename', 'AC-001', 'AC-050', '--dry-run'],
  ['handoff', '.team/handoffs/task-001.md'],
  ['report', '--output', 'written/page.html'],
  ['validate-all', '.'],
];

/** Puts the text in titles, cells, front matter and a handoff, on lines that also draw findings. */
function planted(text) {
  const folder = fixture('library-loans').write({ 'written/none': '' });
  folder.edit('.team/spec.md', '读者可以自助借书', text);
  folder.edit('.team/testcases.md', '| AC-001 | G-001 | ', `| AC-001 | G-001, G-009 | ${text} `);
  folder.edit('.team/testcases.md', '| AC-001 | API-001 | 功能', `| AC-001 | API-001 | ${text}`);
  folder.edit('.team/contracts.md', '### API-001: ', `### API-001: ${text} `);
  folder.edit('.team/tasks/task-001.md', 'title: 实现借书', `title: '${text}'\nmodel: '${text}'\nrepo: '${text}'`);
  folder.edit('.team/tasks/task-001.md', 'model: sonnet\n', '');
  folder.edit('.team/handoffs/task-001.md', 'DONE', text);
  folder.edit('.team/design.md', '自审：', `${text} R-077\n\n自审：`);
  return folder;
}

async function everythingFrom(folder, args) {
  const { code, stdout, stderr } = await folder.run(...args);
  expect(code).toBeLessThan(2);
  const filesIn = (name) => readdirSync(folder.path(name)).map((file) => folder.read(`${name}/${file}`));
  return [stdout, stderr, ...filesIn('written'), ...filesIn('.team/reviews')].join('\n');
}

it.each(OUTPUTS.map((args) => [args]))('%j repeats no secret', async (args) => {
  const secret = 'k3Xq9Zr7Lm'.repeat(3);
  const output = await everythingFrom(planted(`ghp_${secret}p0Tv5W https://ci:${secret}@db.example`), args);
  expect(output).not.toContain(secret.slice(0, 8));
});

it.each(OUTPUTS.map((args) => [args]))('%j passes on no escape and no workflow command', async (args) => {
  const output = await everythingFrom(planted('::stop-commands::x ##[group]y \x1b[2J \x9b31m \x07'), args);
  for (const control of ['\x1b', '\x9b', '\x07']) expect(output.includes(control)).toBe(false);
  expect(output).not.toMatch(/^\s*::stop-commands/m);
  if (!args.includes('--output')) expect(output).not.toContain('##[group]');
});

it('says the same of a path outside the project whether or not a file is there', async () => {
  const gate = fixture('library-loans').read('.team/reviews/phase-gate-1-to-2.md');
  const folder = project();
  const paths = gate.replace('.team/spec.md', '../outside.md').replace('.team/testcases.md', folder.path('outside.md'));
  folder.write({ 'app/.team/reviews/phase-gate-1-to-2.md': paths });
  const before = await folder.check('app');
  folder.write({ 'outside.md': 'Here' });
  expect(before.workspaces[0].handoffs).toBe(1);
  expect(await folder.check('app')).toEqual(before);
});
