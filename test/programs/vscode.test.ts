// One window, worked on in order, since starting VS Code takes longer than all the rest.
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { launchVsCode, PATIENCE_MS } from '../../scripts/code-server.mjs';
import { sharedFolder } from '../support/installing.js';
import { REPOSITORY } from '../support/project.js';

vi.setConfig({ testTimeout: 3 * PATIENCE_MS });

const [SPEC, TASKS] = ['spec', 'tasks'].map((name) => `specs/001-reading-list/${name}.md`);
const TESTS = 'tests/reading-list.test.ts';
const PLUGIN = `import { writeFileSync } from 'node:fs';
writeFileSync(new URL('ran', import.meta.url), '');
export default { name: 'acme', rules: { never: { severity: 'error', check: () => [{ message: 'Not yet' }] } } };
`;

const root = sharedFolder();
const read = (name) => readFileSync(join(root, name), 'utf8');
function write(name, text) {
  mkdirSync(dirname(join(root, name)), { recursive: true });
  writeFileSync(join(root, name), text);
}
const settings = (more = {}) =>
  write('.vscode/settings.json', JSON.stringify({ 'tracelint.results': ['*.xml'], ...more }));

let code: Awaited<ReturnType<typeof launchVsCode>>;
let user: Awaited<ReturnType<typeof code.open>>;
const soon = (look) => expect.poll(look, { timeout: PATIENCE_MS, interval: 200 });
const verdict = () => user.verdict.innerText();
const press = (key) => user.page.keyboard.press(key);
const squiggles = () => user.page.locator('.monaco-editor .squiggly-error').count();
const place = () => user.page.locator('[id="status.editor.selection"]').innerText();
const lens = (title) => user.page.locator('.codelens-decoration a', { hasText: title });

beforeAll(async () => {
  cpSync(join(REPOSITORY, 'fixtures/spec-kit-reading-list'), root, { recursive: true });
  write(TASKS, read(TASKS).replace('[x] T003', '[ ] T003').replace('[x] T004', '[ ] T004'));
  write(TESTS, "test('FR-001 saves', () => {});\ntest('FR-001 lists', () => {});\n");
  write('junit.xml', '<testsuite><testcase name="FR-001 saves"/><testcase name="FR-001 lists"/></testsuite>');
  write('tracelint.config.yaml', 'version: 1\nplugins: [./rules.mjs]\n');
  write('rules.mjs', PLUGIN);
  settings();
  code = await launchVsCode();
  user = await code.open(root);
});

afterAll(() => code?.close());

test('it starts by itself in an untrusted folder, and gives a verdict without the plugin', async () => {
  await soon(verdict).toContain('tracelint: PASS');
  expect(await user.verdict.getAttribute('aria-label')).toContain('plugins were not run');
});

test('a diagnostic appears while typing, and goes when it is mended', async () => {
  await user.goTo(TASKS, 14, 16);
  await user.page.keyboard.type('7');
  await soon(squiggles).toBe(1);
  await soon(verdict).toContain('FAIL · 1 error');
  await press('Backspace');
  await soon(squiggles).toBe(0);
  await soon(verdict).toContain('PASS');
});

test('a quick fix mends an undefined ID', async () => {
  await user.page.keyboard.type('0');
  await soon(squiggles).toBe(1);
  const fix = user.page.locator('.action-widget .focused', { hasText: 'Change to US2' });
  // VS Code drops the request when the diagnostics change meanwhile, so ask again while no menu is up.
  await expect
    .poll(async () => (await fix.isVisible()) || press('Control+.'), { timeout: PATIENCE_MS, interval: 2000 })
    .toBe(true);
  await press('Enter');
  await soon(squiggles).toBe(0);
});

test('go to definition leads from a task, and from a test, to the item', async () => {
  await press('F12');
  await user.activeTab('spec.md').waitFor();
  await soon(place).toContain('Ln 16,');
  await user.goTo(TESTS, 2, 9);
  await press('F12');
  await user.activeTab('spec.md').waitFor();
  await soon(place).toContain('Ln 28,');
});

test('the lens counts tests and tasks, and leads to the one chosen', async () => {
  await lens('2 tests passed · 1 task open').click();
  await user.choose('T003');
  await user.activeTab('tasks.md').waitFor();
  await soon(place).toContain('Ln 10,');
});

test('rename changes every file', async () => {
  await user.goTo(SPEC, 30, 7);
  await press('F2');
  await user.page.locator('.rename-box input').fill('FR-004');
  await press('Enter');
  await soon(() => read(TASKS)).toContain('(FR-004, depends on T003)');
  await soon(() => read(SPEC)).toContain('**FR-004**');
  expect(read(TASKS)).toContain('T004 [US2] Serve');
});

test('a setting applies at once', async () => {
  settings({ 'tracelint.language': 'zh' });
  await lens('2 个测试通过 · 1 个任务未完成').waitFor();
  settings({ 'tracelint.phase': 5 });
  await soon(verdict).toMatch(/FAIL · \d+ errors?/);
  settings();
  await soon(verdict).toContain('PASS');
});

test('the command opens the report, whose script runs and whose styles are its own', async () => {
  await user.command('tracelint: Open the report');
  const report = user.page.frameLocator('iframe.webview').frameLocator('#active-frame');
  await report.getByRole('tab', { name: /Findings/ }).click();
  await report.getByText('FR-003').first().waitFor();
  const background = (code) => getComputedStyle(code).backgroundColor;
  expect(await report.locator('code').first().evaluate(background)).toBe('rgba(0, 0, 0, 0)');
  expect(await report.locator('header').first().innerText()).toContain('plugins were not run');
});

test('the plugin runs once the folder is trusted, and not before', async () => {
  expect(existsSync(join(root, 'ran'))).toBe(false);
  await user.command('Manage Workspace Trust');
  await user.page
    .getByRole('button', { name: /^Trust(?! Parent)/ })
    .first()
    .click();
  await soon(verdict).toContain('FAIL · 1 error');
  expect(existsSync(join(root, 'ran'))).toBe(true);
});
