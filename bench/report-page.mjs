// Times the HTML report of a large workspace: writing it, and using it in Chromium. Needs a build.
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '../scripts/chromium.mjs';
import { median, medianTimes } from './measure.mjs';
import { faultyWorkspace } from './workload.mjs';

const GOALS = 300;
const ROUNDS = 7;

/** Runs in the page: the ms from each action until the frame that shows it has been drawn. */
async function timeActions() {
  const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const click = (selector) => () => document.querySelector(selector).click();
  const type = (view, value) => () =>
    Object.assign(document.querySelector(`#view-${view} input`), { value }).dispatchEvent(new Event('input'));
  await drawn();
  const times = { 'Open the page': performance.now() };
  for (const [name, action] of [
    ['Choose an item', click('.node')],
    ['Open the matrix', click('#tab-matrix')],
    ['Search the matrix', type('matrix', 'order-2')],
    ['Open the findings', click('#tab-findings')],
    ['Search the findings', type('findings', 'order-2')],
  ]) {
    const start = performance.now();
    action();
    await drawn();
    times[name] = performance.now() - start;
  }
  return times;
}

const cwd = mkdtempSync(join(tmpdir(), 'tracelint-'));
for (const [path, text] of Object.entries(faultyWorkspace(GOALS))) {
  mkdirSync(dirname(join(cwd, path)), { recursive: true });
  writeFileSync(join(cwd, path), text);
}
const file = join(cwd, 'report.html');
const [writing] = medianTimes(
  [{ args: [resolve('dist/cli.js'), 'report', '--output', file], cwd, statuses: [1] }],
  ROUNDS,
);

const browser = await launchChromium();
try {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.goto(`${pathToFileURL(file)}#view=graph`);
    rounds.push(await page.evaluate(timeActions));
    if (round === 0) console.log(await page.locator('.headline p').first().textContent());
    await page.close();
  }
  console.log(`Write the page: ${writing.toFixed(0)} ms, ${(statSync(file).size / 1e6).toFixed(1)} MB`);
  for (const name of Object.keys(rounds[0]))
    console.log(`${name}: ${median(rounds.map((times) => times[name])).toFixed(0)} ms`);
} finally {
  await browser.close();
  rmSync(cwd, { recursive: true });
}
