// Remakes docs/vscode.png from a fixture with a fault put in. Needs a build, and what .ci/install-programs installs.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchVsCode } from './code-server.mjs';

const folder = mkdtempSync(join(tmpdir(), 'tracelint-'));
const root = join(folder, 'reading-list');
const [SPEC, TASKS] = ['spec', 'tasks'].map((name) => `specs/001-reading-list/${name}.md`);
cpSync('fixtures/spec-kit-reading-list', root, { recursive: true });

// Two tasks are open, one cites a story that does not exist, and a test fails.
const tasks = readFileSync(join(root, TASKS), 'utf8');
writeFileSync(join(root, TASKS), tasks.replace(/\[x\](?= T00[34])/g, '[ ]').replace('[US2]', '[US3]'));
const names = ['FR-001 saves a book', 'FR-001 lists it', 'FR-002 holds it once'];
const cases = names.map((name) => `<testcase name="${name}">${name.includes('once') ? '<failure/>' : ''}</testcase>`);
mkdirSync(join(root, 'tests'));
writeFileSync(join(root, 'tests/reading-list.test.ts'), names.map((name) => `test('${name}', () => {});\n`).join(''));
writeFileSync(join(root, 'junit.xml'), `<testsuite>${cases.join('')}</testsuite>`);

const code = await launchVsCode({
  'tracelint.results': ['junit.xml'],
  'security.workspace.trust.enabled': false,
  'editor.fontSize': 13,
  'editor.stickyScroll.enabled': false,
  'editor.scrollBeyondLastLine': false,
  'workbench.activityBar.location': 'hidden',
});
try {
  const user = await code.open(root, { width: 1200, height: 520 });
  const { page } = user;
  await page.keyboard.press('Control+B');
  await user.goTo(SPEC, 34, 1);
  await page.locator('.codelens-decoration', { hasText: '2 tests passed' }).waitFor();
  await page.keyboard.press('Control+End');
  await user.command('New Editor Group to the Right');
  await user.goTo(TASKS, 14, 14);
  await user.verdict.filter({ hasText: 'FAIL' }).waitFor();
  await page.locator('.squiggly-error').last().waitFor();
  await page.mouse.move(0, 0);
  await page.keyboard.press('Control+K');
  await page.keyboard.press('Control+I');
  await page.locator('.monaco-hover', { hasText: /Quick Fix\.\.\./ }).waitFor();
  await page.screenshot({ path: 'docs/vscode.png' });
} finally {
  await code.close();
  rmSync(folder, { recursive: true });
}
