// The HTML report for every reader: checked by axe-core, on a phone, on paper, and with no script. Needs pdftotext.
import { execFileSync } from 'node:child_process';
import axe from 'axe-core';
import { expect, onTestFinished, test } from 'vitest';
import { fixture, project } from '../support/project.js';
import { kiroPlan, OPENSPEC_CAPABILITY, twoWorkspaces } from '../views/report-projects.js';
import { RESULTS, workspace } from '../views/workspace.js';
import { inEachBrowser } from './report-page.js';

const everything = () => project({ ...twoWorkspaces(), ...OPENSPEC_CAPABILITY });
const SCREENS = [
  'view=features&workspace=gone',
  'workspace=b/.team&view=graph&item=TASK-001',
  'workspace=b/.team&view=findings&item=AC-002',
  'workspace=openspec/specs/ferry&view=matrix&item=Boarding&show=gaps',
];

/** Each rule that the open screen breaks, in either theme, with the elements that break it. */
async function violationsIn({ page }) {
  await page.evaluate(`globalThis.axe ?? void (() => { ${axe.source} })()`);
  return page.evaluate(async () => {
    const found = [];
    for (const theme of ['light', 'dark']) {
      document.documentElement.dataset.theme = theme;
      const { violations } = await globalThis.axe.run({ resultTypes: ['violations'] });
      for (const { id, nodes } of violations) found.push(`${location.hash} ${theme} ${id}: ${nodes[0].html}`);
    }
    return found;
  });
}

inEachBrowser((open, browser) => {
  test.each([1440, 360])('no screen breaks a rule of axe-core or scrolls sideways, %i wide', async (width) => {
    const reader = await open(everything(), { width });
    const found = [];
    for (const screen of SCREENS) {
      await reader.follow(screen);
      found.push(...(await violationsIn(reader)));
      const [whole, seen] = await reader.page.$eval('html', (html) => [html.scrollWidth, html.clientWidth]);
      expect(whole, screen).toBe(seen);
    }
    expect(found).toEqual([]);
  });

  test('nor does a matrix with results, in Chinese', async () => {
    const files = project({ ...workspace(), 'junit.xml': RESULTS });
    const args = ['--results', 'junit.xml', '--lang', 'zh'];
    expect(await violationsIn(await open(files, { args, address: 'view=matrix&item=TC-002' }))).toEqual([]);
  });

  test('a print holds every row of the matrix, the headings on each page, and no control', async () => {
    const files = project(kiroPlan(40)).commit();
    const { page, rows } = await open(files, { address: 'view=matrix&item=1.1' });
    expect(await rows()).toHaveLength(100);
    const input = await page.pdf({ format: 'a4' });
    const text = execFileSync('pdftotext', ['-layout', '-', '-'], { input, encoding: 'utf8' });
    const pages = text.split('\f').slice(0, -1);
    expect(pages.length).toBeGreaterThan(1);
    for (const each of pages) expect(each).toMatch(/Item +Tasks +Gaps/);
    expect(pages[0]).toContain(files.git('rev-parse', 'HEAD').trim());
    expect(text.match(/WHEN the boat is full/g)).toHaveLength(40);
    expect(text).not.toMatch(/Search|Show more|Upstream/);
  });

  // Firefox's driver can neither turn scripts off nor change the system's theme.
  if (browser !== 'Chromium') return;

  test('gives the verdict with scripts off', async () => {
    const { page, texts } = await open(fixture('broken'));
    onTestFinished(() => page.setJavaScriptEnabled(true));
    await page.setJavaScriptEnabled(false);
    await page.reload();
    expect((await texts('body'))[0]).toMatch(/FAIL.*3 errors.*needs JavaScript/);
  });

  test('follows the system into the dark, and prints light', async () => {
    const { page } = await open(fixture('broken'));
    const inkBrightness = () => page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).color)));
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
    expect(await inkBrightness()).toBeGreaterThan(220);
    await page.click('.theme');
    await page.click('.theme');
    await page.emulateMediaType('print');
    expect(await inkBrightness()).toBeLessThan(40);
  });
});
