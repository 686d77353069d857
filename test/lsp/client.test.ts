import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { casesCiting, SPEC, shop, specWith } from '../edit/workspace.js';
import { project, REPOSITORY } from '../support/project.js';
import { CAPABILITIES, editor } from './editor.js';

const OWN = { ...CAPABILITIES, experimental: { tracelint: true } };
const verdictOf = (ed) => expect.poll(() => ed.verdicts.at(-1), { timeout: 60_000 });
const changeFolders = (ed, added, removed) => {
  const named = (names) => names.map((name) => ({ name, uri: ed.uriOf(name) }));
  const event = { added: named(added), removed: named(removed) };
  return ed.connection.sendNotification('workspace/didChangeWorkspaceFolders', { event });
};

test('an editor is offered and sent only what it says that it can take', async () => {
  const folder = shop(`${casesCiting('ac-1', 'AC-002').replace('TC-002', 'TC-001')}\n### API-001: *Pay* <now>\n`);
  const [plain, rich] = [await editor(folder, { capabilities: {} }), await editor(folder)];
  expect(plain.offered).toMatchObject({ renameProvider: true, codeActionProvider: false });
  expect(rich.offered).toMatchObject({ renameProvider: { prepareProvider: true }, codeActionProvider: {} });
  await Promise.all([plain.open(SPEC), rich.open(SPEC)]);
  const { contents } = await plain.ask('hover', SPEC, 'API‸-001');
  expect(contents).toEqual({
    kind: 'plaintext',
    value: expect.stringMatching(/^API-001 Pay.*\n\n### API-001: \*Pay\* <now>/),
  });
  expect((await plain.diagnostics('id/duplicate'))[0]).not.toHaveProperty('relatedInformation');
  expect((await rich.diagnostics('id/duplicate'))[0]).toHaveProperty('relatedInformation');
  expect([plain.registrations, plain.verdicts, rich.verdicts]).toEqual([[], [], []]);
});

test('folders that come and go decide the symbols, the verdict and where the baseline is', async () => {
  const folder = project({ [`a/${SPEC}`]: specWith(casesCiting('AC-077')), [`b/${SPEC}`]: specWith('') });
  await folder.commit().run('a', '--baseline', 'a/known.json', '--update-baseline');
  const ed = await editor(folder, { capabilities: OWN, args: ['--baseline', 'known.json'] });
  const found = async () => (await ed.connection.sendRequest('workspace/symbol', { query: 'G-001' })).length;
  await ed.open(`a/${SPEC}`);
  expect([await found(), await ed.problems('id/')]).toEqual([2, [`id/undefined a/${SPEC}:25 AC-077`]]);
  await verdictOf(ed).toMatchObject({ state: 'fail', isPartial: true });
  await changeFolders(ed, ['a'], ['.']);
  expect([await found(), await ed.problems()]).toEqual([1, []]);
  await verdictOf(ed).toMatchObject({ state: 'pass', isPartial: false, headline: 'PASS' });
  await changeFolders(ed, [], ['a']);
  await verdictOf(ed).toMatchObject({ state: 'none' });
});

describe('the verdict', () => {
  const sound = readFileSync(`${REPOSITORY}/fixtures/password-reset/${SPEC}`, 'utf8');

  test('is that of the whole folder, with an open workspace as it is typed', async () => {
    const folder = project({
      [`a/${SPEC}`]: sound,
      [`b/${SPEC}`]: sound.replace('| AC-006 | NFR-001', '| AC-006 | NFR-001, G-077'),
    });
    const ed = await editor(folder, { capabilities: OWN });
    const { errors } = (await folder.check()).summary;
    expect(errors).toBe(1);
    await verdictOf(ed).toMatchObject({ state: 'fail', headline: expect.stringMatching(/^FAIL · 1 error\b/) });
    expect(ed.verdicts.at(-1).details[0]).toMatch(/^b\/.team · 1 error/);
    folder.write({ [`b/${SPEC}`]: sound });
    await ed.watched(`b/${SPEC}`);
    await verdictOf(ed).toMatchObject({ state: 'pass' });
    await ed.open(`a/${SPEC}`);
    await ed.type(`a/${SPEC}`, '| AC-006 | NFR-001', '| AC-006 | NFR-001, G-077');
    await verdictOf(ed).toMatchObject({ state: 'fail' });
    await ed.close(`a/${SPEC}`);
    await verdictOf(ed).toMatchObject({ state: 'pass' });
  });

  test('is no pass while an unsaved configuration is broken', async () => {
    const config = 'tracelint.config.yaml';
    const ed = await editor(project({ [SPEC]: sound, [config]: 'version: 1\n' }), { capabilities: OWN });
    await ed.open(config);
    await verdictOf(ed).toMatchObject({ state: 'pass' });
    await ed.type(config, 'version', 'verson');
    await verdictOf(ed).toMatchObject({ state: 'unchecked', headline: 'not checked' });
    await ed.type(config, 'verson', 'version');
    await verdictOf(ed).toMatchObject({ state: 'pass' });
  });

  test.each([
    ['a broken configuration', { 'tracelint.config.yaml': 'rules: 3\n' }, {}, 'tracelint.config.yaml:1'],
    ['a bad setting', {}, { phase: 9 }, 'phase'],
  ])('is no pass under %s', async (_, files, initializationOptions, cause) => {
    const ed = await editor(project({ [SPEC]: sound, ...files }), { capabilities: OWN, initializationOptions });
    await verdictOf(ed).toMatchObject({ state: 'unchecked', details: [expect.stringContaining(cause)] });
  });
});

describe('an untrusted folder', () => {
  const untrusted = { capabilities: OWN, args: ['--allow-plugins'], initializationOptions: { untrusted: true } };

  test('is checked without its plugins, and the verdict says so', async () => {
    const folder = shop(`<!-- tracelint-disable-file acme/one -->\n\n${casesCiting('AC-077')}`, {
      'tracelint.config.yaml': 'version: 1\nplugins: [./rules.mjs]\nrules:\n  acme/one: error\n',
      'rules.mjs': "import { writeFileSync } from 'node:fs';\nwriteFileSync(new URL('ran', import.meta.url), '');\n",
    });
    const ed = await editor(folder, untrusted);
    await ed.open(SPEC);
    expect(await ed.problems('id/undefined')).toHaveLength(1);
    expect(await ed.problems('directive/')).toEqual([]);
    await verdictOf(ed).toMatchObject({
      isPartial: true,
      details: [expect.stringContaining('plugins were not run'), expect.anything()],
    });
    expect(await ed.connection.sendRequest('tracelint/report', { uri: ed.uriOf('.') })).toContain(
      'plugins were not run',
    );
    expect(existsSync(folder.path('ran'))).toBe(false);
  });

  test("runs no git, which would start the program that the repository's settings name", async () => {
    const folder = shop(casesCiting('AC-077'), {
      'specs/001-list/spec.md': '# List\n',
      'monitor.sh': '#!/bin/sh\n: > ran\n',
    });
    chmodSync(folder.path('monitor.sh'), 0o755);
    folder.commit().write({ '.gitignore': 'specs/\n' }).git('config', 'core.fsmonitor', './monitor.sh');
    const ranWith = async (options) => {
      await verdictOf(await editor(folder, options)).toMatchObject({ state: 'fail' });
      return existsSync(folder.path('ran'));
    };
    expect([await ranWith(untrusted), await ranWith({ capabilities: OWN })]).toEqual([false, true]);
  });
});
