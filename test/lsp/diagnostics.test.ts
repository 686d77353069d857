import { describe, expect, test } from 'vitest';
import { casesCiting, SPEC, shop, snapshot, specWith } from '../edit/workspace.js';
import { fixture, project } from '../support/project.js';
import { editor } from './editor.js';

test('an unsaved edit breaks files that are not open, and undoing it clears them', async () => {
  const folder = fixture('password-reset');
  const before = snapshot(folder);
  const ed = await editor(folder);
  await ed.open(SPEC);
  expect(await ed.problems()).toEqual([]);
  await ed.type(SPEC, '### API-002', '### Later');
  expect(await ed.diagnostics('id/undefined')).toMatchObject([
    {
      severity: 1,
      source: 'tracelint',
      message: expect.stringMatching(/API-002, which is not defined\n.*did you mean API-001/),
      relatedInformation: expect.arrayContaining([
        expect.objectContaining({ location: expect.objectContaining({ uri: ed.uriOf('.team/tasks/task-002.md') }) }),
      ]),
    },
  ]);
  await ed.type(SPEC, '### Later', '### API-002');
  await ed.open('.team/tasks/task-003.md', '---\nid: task-003\ndepends_on: [task-009]\n---\n');
  expect(await ed.problems('id/undefined')).toEqual(['id/undefined .team/tasks/task-003.md:3 task-009']);
  await ed.close('.team/tasks/task-003.md');
  expect(await ed.problems()).toEqual([]);
  expect(snapshot(folder)).toEqual(before);
});

test('a closed file gets the diagnostics that a buffer causes, until the last buffer of the workspace closes', async () => {
  const ed = await editor(shop('', { '.team/tasks/task-001.md': '- [ ] AC-009: done\n' }));
  await ed.open(SPEC);
  await ed.type(SPEC, '| AC-009 | G-001 | Criterion 9 |\n', '');
  expect(await ed.problems('id/')).toEqual(['id/undefined .team/tasks/task-001.md:1 AC-009']);
  await ed.close(SPEC);
  expect(await ed.problems()).toEqual([]);
});

test('the editor shows what check finds', async () => {
  const folder = fixture('broken');
  const ed = await editor(folder, { args: ['--lang', 'zh', '--phase', '3'] });
  await ed.open(SPEC);
  const { findings } = await folder.check('--lang', 'zh', '--phase', '3');
  const shown = (await ed.diagnostics()).map(({ uri, range, message }) => `${uri} ${range.start.line + 1} ${message}`);
  expect(findings.length).toBeGreaterThan(2);
  expect(shown.sort()).toEqual(findings.map((f) => `${ed.uriOf(f.file)} ${f.line} ${f.message}\n${f.help}`).sort());
});

test('columns hold with CRLF, a byte order mark, an emoji and a path that needs escaping', async () => {
  const name = `我的 项目/${SPEC}`;
  const text = `\ufeff😀 Mind AC-077\n\n${specWith(casesCiting('😀 AC-088'))}`.replaceAll('\n', '\r\n');
  const ed = await editor(project({ [name]: text }));
  await ed.open(name, text);
  expect(await ed.problems('id/undefined')).toEqual([
    `id/undefined ${name}:1 AC-077`,
    `id/undefined ${name}:27 AC-088`,
  ]);
});

test('a change on the disk is seen, whether the editor reports it or not', async () => {
  const task = '.team/tasks/task-001.md';
  const folder = shop('', { [task]: '- [ ] AC-001: done\n' });
  const ed = await editor(folder);
  await ed.open(SPEC);
  expect(await ed.problems('id/')).toEqual([]);
  expect(ed.registrations).toMatchObject([{ method: 'workspace/didChangeWatchedFiles' }]);
  folder.edit(task, 'AC-001', 'AC-077');
  await ed.watched(task);
  expect(await ed.problems('id/undefined')).toEqual([`id/undefined ${task}:1 AC-077`]);
  folder.remove(task);
  await ed.type(SPEC, 'Shop', 'Store');
  expect(await ed.problems('id/')).toEqual([]);
});

test('a keystroke checks its own workspace and no other', async () => {
  const folder = project({ [`a/${SPEC}`]: specWith(''), [`b/${SPEC}`]: specWith('') });
  const ed = await editor(folder);
  await Promise.all([ed.open(`a/${SPEC}`), ed.open(`b/${SPEC}`)]);
  await ed.diagnostics();
  folder.write({ 'b/.team/design.md': 'For AC-077.\n' });
  await ed.type(`a/${SPEC}`, 'Shop', 'Store');
  expect(await ed.problems('id/undefined')).toEqual([]);
  await ed.type(`b/${SPEC}`, 'Shop', 'Store');
  expect(await ed.problems('id/undefined')).toEqual(['id/undefined b/.team/design.md:1 AC-077']);
});

test('after a burst of keystrokes the last diagnostics are those of the last version', async () => {
  const ed = await editor(shop(casesCiting('AC-100')));
  await ed.open(SPEC);
  await Promise.all(Array.from({ length: 30 }, (_, n) => ed.type(SPEC, `AC-${100 + n}`, `AC-${101 + n}`)));
  expect(await ed.problems('id/undefined')).toEqual([`id/undefined ${SPEC}:25 AC-130`]);
  expect(ed.published.at(-1).version).toBe(31);
});

test('the configuration is followed as it is typed, and a broken one is named once', async () => {
  const config = 'tracelint.config.yaml';
  const ed = await editor(shop(casesCiting('ac-1'), { [config]: 'version: 1\nrules:\n  id/format: error\n' }));
  await Promise.all([ed.open(SPEC), ed.open(config)]);
  expect(await ed.diagnostics('id/format')).toMatchObject([{ severity: 1 }]);
  await ed.type(config, 'error', 'eror');
  expect((await ed.diagnostics()).map(({ uri, range }) => [uri, range.start.line]).sort()).toEqual([
    [ed.uriOf(SPEC), 0],
    [ed.uriOf(config), 2],
  ]);
  await ed.type(config, 'eror', 'ero');
  await ed.diagnostics();
  expect(ed.messages).toEqual([expect.stringContaining(`${config}:3`)]);
  await ed.type(config, 'ero', 'note');
  expect(await ed.diagnostics('id/format')).toMatchObject([{ severity: 3 }]);
  expect((await ed.diagnostics()).filter(({ code }) => !code)).toEqual([]);
});

test('files outside any workspace, ignored files and unsaved new buffers are left alone', async () => {
  const files = { 'README.md': 'AC-077\n', 'tracelint.config.yaml': 'version: 1\nignore: [.team]\n' };
  const ed = await editor(shop(casesCiting('AC-077'), files), { args: [] });
  await Promise.all([ed.open('README.md'), ed.open(SPEC)]);
  const textDocument = { uri: 'untitled:Untitled-1', languageId: 'markdown', version: 1, text: 'AC-077' };
  await ed.connection.sendNotification('textDocument/didOpen', { textDocument });
  expect(await ed.ask('hover', 'README.md', 'AC‸')).toBeNull();
  expect(ed.published).toEqual([]);
});

test('it exits with 0 after shutdown, and by itself when the editor goes away', async () => {
  const polite = await editor(shop(''));
  await polite.connection.sendRequest('shutdown');
  await polite.connection.sendNotification('exit');
  expect(await polite.exited).toEqual([0, null]);
  const abrupt = await editor(shop(''));
  abrupt.connection.end();
  expect(await abrupt.exited).toEqual([1, null]);
});

test('the source is read on open and on save, and what it showed stays on its text meanwhile', async () => {
  const app = (route) => ({ 'src/app.js': `require('express')().post('${route}', () => {});\n` });
  const folder = fixture('password-reset').write(app('/health'));
  const ed = await editor(folder, { args: ['--phase', '5'] });
  await ed.open(SPEC);
  const missing = async () => (await ed.problems('contract/unimplemented')).filter((each) => each.includes('API-'));
  const before = await missing();
  expect(before).toHaveLength(2);
  folder.write(app('/api/resets'));
  await ed.type(SPEC, 'calling support', 'calling\n\nus');
  expect(await missing()).toEqual(before.map((each) => each.replace(/:(\d+)/, (_, line) => `:${Number(line) + 2}`)));
  await ed.save(SPEC);
  expect(await missing()).toHaveLength(1);
});

test('a dead link stays while its file is typed in, and goes once it is edited or its target comes', async () => {
  const folder = shop('See [a](a.png) and [b](img/b.png).\n').commit();
  const ed = await editor(folder);
  await ed.open(SPEC);
  const dead = async () => (await ed.problems('doc/link')).map((each) => each.split(' ').at(-1));
  expect(await dead()).toEqual(['a.png', 'img/b.png']);
  await ed.type(SPEC, 'See', '😀 Look at');
  expect(await dead()).toEqual(['a.png', 'img/b.png']);
  await ed.type(SPEC, 'a.png', 'a.gif');
  expect(await dead()).toEqual(['img/b.png']);
  folder.write({ '.team/img/b.png': 'x' });
  await ed.watched('.team/img', 1);
  expect(await dead()).toEqual(['a.gif']);
});

describe('a baseline', () => {
  const record = (folder, ...more) => folder.run('--baseline', 'known.json', '--update-baseline', ...more);

  test.each([
    ['a flag', { args: ['--baseline', 'known.json'] }],
    ['an option', { initializationOptions: { baseline: 'known.json' } }],
  ])('given by %s holds back what it knows, and is followed as it changes', async (_, options) => {
    const folder = shop(casesCiting('AC-077', 'AC-001'));
    await record(folder);
    const ed = await editor(folder, options);
    await ed.open(SPEC);
    expect(await ed.problems()).toEqual([]);
    await ed.type(SPEC, 'TC-002 | AC-001', 'TC-002 | AC-001, AC-088');
    expect(await ed.problems()).toEqual([`id/undefined ${SPEC}:26 AC-088`]);
    await record(folder.write({ [SPEC]: ed.text(SPEC) }));
    await ed.watched('known.json');
    expect(await ed.problems()).toEqual([]);
  });

  test('that is missing is named once, and holds back nothing until it is written', async () => {
    const folder = shop(casesCiting('AC-077'));
    const ed = await editor(folder, { args: ['--baseline', 'known.json'] });
    await ed.open(SPEC);
    expect(await ed.problems('id/')).toHaveLength(1);
    await ed.save(SPEC);
    await ed.diagnostics();
    expect(ed.messages).toEqual([expect.stringContaining('no baseline at known.json')]);
    await record(folder);
    await ed.watched('known.json', 1);
    expect(await ed.problems()).toEqual([]);
  });
});
