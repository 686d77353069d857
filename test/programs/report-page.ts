// Drives the HTML report. Needs Chromium and Firefox on PATH.
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { BROWSER_NAMES, launchBrowser } from '../../scripts/browsers.mjs';

/** What a reader can do and see. An element is named by a selector and, optionally, by its whole text or its ID. */
function readerOf(page, url) {
  async function find(selector, text?) {
    const found = await page.evaluateHandle(
      (selector, text) =>
        [...document.querySelectorAll(selector)].find(
          (each) => each.checkVisibility() && (!text || (each.querySelector('.id') ?? each).textContent === text),
        ),
      selector,
      text,
    );
    return found.asElement() ?? expect.fail(`no ${selector} ${text ?? ''}`);
  }
  /** The page hears of a new address a moment after the browser has it. */
  const navigate = (hash?) =>
    page.evaluate(
      (hash) =>
        new Promise((done) => {
          addEventListener('hashchange', () => done(true), { once: true });
          if (hash) location.hash = hash;
          else history.back();
        }),
      hash,
    );
  /** As it is laid out, so that neighbouring blocks do not run together. */
  const texts = (selector) =>
    page.evaluate(
      (selector) =>
        [...document.querySelectorAll(selector)].flatMap((each) =>
          // biome-ignore lint/performance/useDomNodeTextContent: what a reader sees is the point
          each.checkVisibility() ? each.innerText.replace(/\s+/g, ' ').trim() : [],
        ),
      selector,
    );
  const reader = {
    page,
    url,
    texts,
    lit: async () => (await texts('.node.lit .id')).sort(),
    rows: () => texts('.matrix tr:not(.context) .subject .id'),
    click: async (selector, text?) => (await find(selector, text)).click(),
    focus: async (selector, text?) => (await find(selector, text)).focus(),
    back: () => navigate(),
    follow: navigate,
    select: async (label, value) => (await find(`select[aria-label="${label}"]`)).select(value),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    async search(value) {
      await (await find('[type=search]')).evaluate((box, value) => {
        box.focus();
        Object.assign(box, { value }).dispatchEvent(new Event('input'));
      }, value);
    },
    /** Its ID or text, provided that it is in the window with nothing over it. */
    inSight: async (selector, text?) =>
      (await find(selector, text)).evaluate((each) => {
        const { x, width, top, bottom } = each.getBoundingClientRect();
        const isSeen = [top + 2, bottom - 2].every((y) => each.contains(document.elementFromPoint(x + width / 2, y)));
        return `${(each.querySelector('.id') ?? each).textContent}${isSeen ? '' : ' (out of sight)'}`;
      }),
    focused: () => reader.inSight(':focus'),
  };
  return reader;
}

/** Runs the tests once in each browser. `open` writes and opens a report, which must then log and request nothing. */
export function inEachBrowser(tests) {
  describe.each(BROWSER_NAMES)('%s', (name) => {
    let browser: Awaited<ReturnType<typeof launchBrowser>>;
    let page: Awaited<ReturnType<typeof browser.newPage>>;
    let troubles = [];
    beforeAll(async () => {
      browser = await launchBrowser(name);
      // One tab serves all the tests, since a new one takes longer than most of them.
      page = await browser.newPage();
      page.setDefaultTimeout(0);
      page.on('pageerror', (error) => troubles.push(error.message));
      page.on('console', (message) => troubles.push(message.text()));
      page.on('request', (request) => /\/report\.html(#|$)/.test(request.url()) || troubles.push(request.url()));
    });
    afterAll(() => browser?.close());

    async function open(files, { args = [], address = '', width = 1440, height = 900 } = {}) {
      const { code, stderr } = await files.run('report', '--output', 'report.html', ...args);
      expect(code, stderr).not.toBe(2);
      const url = pathToFileURL(files.path('report.html')).href;
      troubles = [];
      onTestFinished(() => expect(troubles).toEqual([]));
      await page.setViewport({ width, height });
      await page.goto(address ? `${url}#${address}` : url);
      return readerOf(page, url);
    }
    tests(open, name);
  });
}
