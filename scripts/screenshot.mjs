// Remakes docs/report.png from a fixture with two faults put in. Needs a build, and Chromium on PATH.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from './chromium.mjs';

const folder = mkdtempSync(join(tmpdir(), 'tracelint-'));
const cwd = join(folder, 'password-reset');
cpSync('fixtures/password-reset', cwd, { recursive: true });

// A test case cites a criterion that does not exist, and a test fails.
const spec = join(cwd, '.team/spec-lite.md');
writeFileSync(spec, readFileSync(spec, 'utf8').replace('| TC-009 | AC-005 |', '| TC-009 | AC-050 |'));
const cases = [...readFileSync(spec, 'utf8').matchAll(/^\| (TC-\d+) .*\| ([^|]+) \(automated\)/gm)].map(
  ([, id, title]) =>
    `<testcase name="${id} ${title}">${id === 'TC-005' ? '<failure message="got 204"/>' : ''}</testcase>`,
);
writeFileSync(join(cwd, 'junit.xml'), `<testsuite>${cases.join('')}</testsuite>`);
const args = [resolve('dist/cli.js'), 'report', '--results', 'junit.xml', '--output', 'report.html'];
spawnSync(process.execPath, args, { cwd, stdio: 'inherit' });

const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 1000 }, deviceScaleFactor: 1.125 });
  await page.goto(`${pathToFileURL(join(cwd, 'report.html'))}#view=graph&item=AC-003`);
  await page.screenshot({ path: 'docs/report.png' });
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
