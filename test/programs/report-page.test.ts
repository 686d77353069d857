// Needs Chromium on PATH.
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { agentTeamsWorkspace } from '../../bench/workload.mjs';
import { launchChromium } from '../../scripts/chromium.mjs';
import { fixture, project } from '../support/project.js';
import { AWKWARD_TITLES, goalsTitled, RESULTS, workspace } from '../views/workspace.js';

let browser: Awaited<ReturnType<typeof launchChromium>>;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

/** Opens the report of some files. The test fails if the page logs an error or asks for anything. */
async function open(files, { args = [], address = '', ...options } = {}) {
  expect((await files.run('report', '--output', 'report.html', ...args)).code).not.toBe(2);
  const url = pathToFileURL(files.path('report.html')).href;
  const page = await browser.newPage({ offline: true, viewport: { width: 1440, height: 900 }, ...options });
  const troubles = [];
  page.on('pageerror', (error) => troubles.push(error.message));
  page.on('console', (message) => troubles.push(message.text()));
  page.on('request', (request) => request.url().startsWith(url) || troubles.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(troubles).toEqual([]);
  });
  await page.goto(`${url}#${address}`);
  return page;
}

const texts = (page, selector) => page.locator(selector).allTextContents();
const node = (page, id) => page.locator('.node', { has: page.getByText(id, { exact: true }) });
const lit = async (page) => (await texts(page, '.node.lit .id')).sort();
const rows = (page) => texts(page, '.matrix .subject .id');
const focused = (page) => page.locator(':focus .id').textContent();
const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};
const graph = { address: 'view=graph' };

describe('the summary', () => {
  test('gives the verdict, and draws each share against its threshold', async () => {
    const page = await open(fixture('broken'));
    expect(await texts(page, '.verdict')).toEqual(['Fail']);
    const card = page.locator('.measure', { hasText: 'AC → TC' });
    expect(await card.innerText()).toMatch(/66\.6%\s+2 of 3\s+needs 70%\s+missing\s+AC-004/);
    const [bar, part, tick] = await Promise.all(
      ['.bar', '.part.bad', '.threshold'].map((each) => card.locator(each).boundingBox()),
    );
    expect(part.width / bar.width).toBeCloseTo(0.666, 2);
    expect((tick.x + tick.width / 2 - bar.x) / bar.width).toBeCloseTo(0.7, 2);
  });

  test('gives the verdict with scripts off', async () => {
    const page = await open(fixture('broken'), { javaScriptEnabled: false });
    expect(await page.locator('body').innerText()).toMatch(/FAIL[\s\S]*3 errors[\s\S]*needs JavaScript/);
  });

  test('speaks Chinese', async () => {
    const page = await open(fixture('broken'), { args: ['--lang', 'zh'] });
    expect(await texts(page, '.verdict, [role=tab]')).toEqual(['未通过', '关系图', '追溯矩阵', '问题 4']);
  });

  test('follows the system into the dark, and switches back', async () => {
    const page = await open(fixture('broken'), { colorScheme: 'dark' });
    const brightness = () => page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
    expect(await brightness()).toBeLessThan(40);
    await page.getByLabel('Switch between light and dark').click();
    expect(await brightness()).toBeGreaterThan(220);
  });

  test.each(['graph', 'matrix', 'findings'])('fits a phone in the %s view', async (view) => {
    const page = await open(fixture('broken'), {
      address: `view=${view}&item=AC-004`,
      viewport: { width: 360, height: 740 },
    });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

describe('the graph', () => {
  test('lights the chain of the chosen item, and not its siblings', async () => {
    const page = await open(project(workspace()), graph);
    await node(page, 'AC-001').click();
    expect(await lit(page)).toEqual(['AC-001', 'G-001', 'TASK-001', 'TC-001']);
    expect(await page.locator('path.lit').count()).toBe(3);
    expect(await page.locator('.details').innerText()).toMatch(/A free room can be booked\s+\.team\/testcases\.md:5/);
    await page.getByLabel('Chain only').check();
    expect(await page.locator('.node').count()).toBe(4);
    await node(page, 'AC-001').click();
    expect({ lit: await lit(page), nodes: await page.locator('.node').count() }).toEqual({ lit: [], nodes: 11 });
  });

  test.each(['library-loans', 'broken', 'kiro-book-holds', 'spec-kit-reading-list'])(
    'lays out %s with no item over another or over a line',
    async (name) => {
      const page = await open(fixture(name), graph);
      const found = await page.evaluate(() => {
        const boxes = [...document.querySelectorAll('.node')].map((each) => each.getBoundingClientRect());
        const holders = ({ x, y }) =>
          boxes.filter((box) => x > box.left + 1 && x < box.right - 1 && y > box.top && y < box.bottom);
        const points = [...document.querySelectorAll('path')].flatMap((path) =>
          Array.from({ length: 50 }, (_, step) =>
            path.getPointAtLength((path.getTotalLength() * step) / 50).matrixTransform(path.getScreenCTM()),
          ),
        );
        return {
          drawn: points.length > 0,
          stacked: boxes.filter((box) => holders({ x: box.left + 9, y: box.top + 1 }).length > 1).length,
          crossed: points.filter((point) => holders(point).length > 0).length,
        };
      });
      expect(found).toEqual({ drawn: true, stacked: 0, crossed: 0 });
    },
  );

  test('works by keyboard alone', async () => {
    const page = await open(project(workspace()), graph);
    await press(page, '/');
    await page.keyboard.type('ac-003');
    await press(page, 'Enter');
    expect(await lit(page)).toEqual(['AC-003', 'G-002', 'TASK-002', 'TC-002']);
    await press(page, 'ArrowLeft');
    expect(await focused(page)).toBe('G-002');
    await press(page, 'ArrowUp', 'Enter', 'Enter', 'Tab', 'Tab');
    expect(await texts(page, '.details h2, .details :focus .id')).toEqual(['G-001', 'DEC-001']);
    await press(page, 'Escape');
    expect(await focused(page)).toBe('G-001');
    await press(page, 'Escape');
    expect(await lit(page)).toEqual([]);
    await page.getByRole('tab', { name: 'Graph' }).focus();
    await press(page, 'ArrowRight');
    expect(await page.locator('.matrix').isVisible()).toBe(true);
  });

  test('comes back to the same item after a reload', async () => {
    const page = await open(fixture('kiro-book-holds'), graph);
    await node(page, 'task 1.1').click();
    await page.reload();
    expect(await texts(page, '.node[aria-pressed=true] .id')).toEqual(['task 1.1']);
  });

  test('shows an item that was chosen in another view', async () => {
    const page = await open(fixture('library-loans'), graph);
    await page.getByRole('tab', { name: 'Matrix' }).click();
    await page.getByRole('button', { name: 'AC-015' }).click();
    await page.getByRole('tab', { name: 'Graph' }).click();
    const { y } = await node(page, 'AC-015').boundingBox();
    expect(y).toBeLessThan(900);
  });

  test('draws a part of 5,400 items at a time, and reaches any by search', async () => {
    const page = await open(project(agentTeamsWorkspace(300)), graph);
    expect(await page.locator('.node').count()).toBe(90);
    await page.getByLabel('Next part').click();
    expect((await texts(page, '.node .id'))[0]).toBe('G-006');
    await page.getByLabel('Search IDs and titles').fill('TC-ORDER-2999');
    await press(page, 'Enter');
    expect(await lit(page)).toEqual(['AC-1197', 'API-300', 'DEC-300', 'G-300', 'TC-ORDER-2999']);
    await page.getByRole('tab', { name: 'Matrix' }).click();
    await page.getByRole('button', { name: 'Show more' }).click();
    expect(await rows(page)).toHaveLength(200);
  });

  test('draws a chain that spans parts alone, a stretch at a time', async () => {
    const files = project(agentTeamsWorkspace(20));
    files.write({ '.team/testcases.md': files.read('.team/testcases.md').replace(/API-\d+/g, 'API-001') });
    const page = await open(files, { address: 'view=graph&item=API-001' });
    expect(await page.locator('.node.role-test').count()).toBe(100);
    await page.getByRole('button', { name: 'Show more' }).click();
    expect(await page.locator('.node.role-test.lit').count()).toBe(200);
  });
});

describe('the lists', () => {
  test('the matrix is searched and filtered, and a criterion keeps its goal above it', async () => {
    const page = await open(fixture('broken'), { address: 'view=matrix' });
    expect(await rows(page)).toEqual(['G-001', 'AC-001', 'AC-002', 'G-002', 'AC-004', 'API-001', 'TC-003']);
    await page.getByLabel('Search IDs and titles').fill('ｔｃ-002 重叠');
    expect(await rows(page)).toEqual(['G-001', 'AC-002']);
    await page.getByLabel('Show').selectOption('With gaps');
    expect(await texts(page, '.empty')).toEqual(['Nothing matches.']);
    await page.getByLabel('Search IDs and titles').fill('');
    expect(await rows(page)).toEqual(['G-002', 'AC-004', 'TC-003']);
  });

  test('a finding shows its source line with the span marked, and leads to its item', async () => {
    const page = await open(fixture('broken'));
    await page.getByLabel('Rule').selectOption('id/undefined');
    expect(await texts(page, '.finding pre code')).toEqual(['| TC-003 | 取消预订（自动化） | AC-040 | 时段恢复空闲 |']);
    expect(await texts(page, '.finding mark')).toEqual(['AC-040']);
    await page.locator('.finding .chip').click();
    expect(await texts(page, '.details h2')).toEqual(['TC-003']);
  });

  test('test status is counted, rolled up and filtered by', async () => {
    const files = project({ ...workspace(), 'junit.xml': RESULTS });
    const page = await open(files, { args: ['--results', 'junit.xml'], address: 'view=matrix&item=TC-002' });
    expect(await texts(page, '.measure .key')).toEqual(['1 passed', '1 failed']);
    await page.getByLabel('Show').selectOption('failed');
    expect(await rows(page)).toEqual(['G-002', 'AC-003']);
    expect(await page.locator('.details').innerText()).toMatch(/failed .*TC-002 cancels <now>/);
  });

  test('several workspaces are listed worst first, and their findings can be seen together', async () => {
    const files = project({ ...workspace('a/.team'), ...workspace('b/.team') });
    files.edit('b/.team/testcases.md', '| AC-003 | API', '| AC-033 | API');
    const page = await open(files);
    expect(await texts(page, '.workspaces .link')).toEqual(['b/.team', 'a/.team']);
    await page.getByRole('button', { name: 'a/.team' }).click();
    const folders = async () => [...new Set((await texts(page, '.finding .place')).map((place) => place[0]))].sort();
    expect(await folders()).toEqual(['a']);
    await page.getByLabel('All workspaces').check();
    expect(await folders()).toEqual(['a', 'b']);
  });

  test.each(['fix-typo', 'due-date-badge', 'openspec-renewals', 'comet-sign-in', 'review-crew', 'seed-library'])(
    'every view of %s opens',
    async (name) => {
      const page = await open(fixture(name));
      for (const tab of await page.getByRole('tab').all()) {
        await tab.click();
        expect(await page.getByRole('tabpanel').locator('.node, tbody tr, .finding, .empty').count()).toBeGreaterThan(
          0,
        );
      }
    },
  );
});

test('spec text is text in every view', async () => {
  const markup = AWKWARD_TITLES[1];
  const files = project({ ...goalsTitled(AWKWARD_TITLES), '.team/testcases.md': `- AC-001: ${markup} G-099\n` });
  const page = await open(files, { address: 'view=findings&item=G-002' });
  expect(await texts(page, '.finding pre code')).toContain(`- AC-001: ${markup} G-099`);
  expect(await texts(page, '.details .title')).toEqual([markup]);
  await page.getByRole('tab', { name: 'Matrix' }).click();
  expect(await texts(page, '.goal .subject > span')).toEqual(AWKWARD_TITLES);
  await page.getByRole('tab', { name: 'Graph' }).click();
  expect(await node(page, 'G-002').innerText()).toContain(markup);
  expect(await page.locator('img, b, a').count()).toBe(0);
});
