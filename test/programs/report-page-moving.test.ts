// Getting about in the HTML report: by links, by history and by keyboard.
import { describe, expect, test } from 'vitest';
import { fixture, project } from '../support/project.js';
import { kiroPlan, manyFeatures, OPENSPEC_CAPABILITY, twoWorkspaces } from '../views/report-projects.js';
import { workspace } from '../views/workspace.js';
import { inEachBrowser } from './report-page.js';

const graph = { address: 'view=graph' };

inEachBrowser((open) => {
  describe('the address', () => {
    test('Back goes through the items chosen, and then to the overview', async () => {
      const { click, back, texts, focused } = await open(project(twoWorkspaces()));
      await click('.link', 'a/.team');
      await click('#tab-graph');
      for (const id of ['G-001', 'AC-002', 'TC-002']) await click('.node', id);
      for (const id of ['AC-002', 'G-001']) {
        await back();
        expect([...(await texts('.details h2')), await focused()]).toEqual([id, id]);
      }
      await back();
      await back();
      await back();
      expect(await focused()).toBe('a/.team');
    });

    test('a reload comes back to the same item, of two with one title too', async () => {
      const { page, click, texts } = await open(project(OPENSPEC_CAPABILITY), { address: 'view=graph&item=Boarding' });
      await click('.details .chip', 'Deck 1');
      await page.reload();
      expect(await texts('.rich li')).toContain('• THEN the gate opens');
    });

    test('a link to a feature or an item that is gone gets a notice, and no other item', async () => {
      const { texts, follow } = await open(project(twoWorkspaces()), { address: 'workspace=c/.team&item=AC-001' });
      expect(await texts('.notice, .details h2')).toEqual([expect.stringContaining('no feature “c/.team”')]);
      await follow('workspace=a/.team&item=AC-009');
      expect(await texts('.notice, .details h2')).toEqual([expect.stringContaining('“AC-009”')]);
      const sole = await open(project(workspace()), { address: 'workspace=c/.team&item=AC-001' });
      expect(await sole.texts('.notice, .details h2')).toEqual([expect.stringContaining('no feature “c/.team”')]);
    });

    test.each(['graph', 'matrix', 'findings'])('a linked item is scrolled to in the %s', async (view) => {
      const { inSight } = await open(project(kiroPlan(60)), { address: `view=${view}&kind=criterion&item=59.2` });
      expect(await inSight('[role=tabpanel] [aria-pressed=true]')).toBe('criterion 59.2');
    });

    test('an item chosen in one view is scrolled to in the next', async () => {
      const { click, inSight } = await open(fixture('library-loans'), { address: 'view=matrix' });
      await click('.matrix .chip', 'AC-015');
      await click('#tab-graph');
      expect(await inSight('.node[aria-pressed=true]')).toBe('AC-015');
    });

    test('filters and the theme outlast a reload and a change of feature', async () => {
      const { page, click, select, search, rows } = await open(project(twoWorkspaces()), { address: 'view=matrix' });
      const brightness = () => page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
      await select('Show', 'gaps');
      await search('taken');
      await click('.theme');
      await page.reload();
      expect(await rows()).toEqual(['AC-002', 'AC-002']);
      expect(await brightness()).toBeLessThan(40);
      await click('.theme');
      expect(await brightness()).toBeGreaterThan(220);
      await click('.matrix .chip', 'AC-002');
      expect(await rows()).toEqual(['AC-002']);
    });
  });

  test('the headings of the matrix stay in view', async () => {
    const { page, inSight } = await open(project(kiroPlan(30)), { address: 'view=matrix' });
    await page.evaluate(() => scrollTo(0, 2000));
    expect(await inSight('.matrix th', 'Tasks')).toBe('Tasks');
  });

  describe('the keyboard', () => {
    test('is enough', async () => {
      const { page, press, lit, focused, focus, texts } = await open(project(workspace()), graph);
      await press('/');
      await page.keyboard.type('ac-003');
      await press('Enter');
      expect(await lit()).toEqual(['AC-003', 'G-002', 'TASK-002', 'TC-002']);
      await press('ArrowLeft');
      expect(await focused()).toBe('G-002');
      await press('ArrowUp', 'Enter', 'Enter', 'Tab', 'Tab');
      expect(await texts('.details h2, .details :focus .id')).toEqual(['G-001', 'DEC-001']);
      await press('Escape');
      expect(await focused()).toBe('G-001');
      await press('Escape');
      expect(await lit()).toEqual([]);
      await focus('#tab-graph');
      await press('ArrowRight');
      expect(await texts('.matrix')).toHaveLength(1);
    });

    test.each([1440, 400])("keeps its focus in sight on a search result or a card's item, %i wide", async (width) => {
      const { search, press, focused, focus } = await open(project(kiroPlan(30)), { ...graph, width });
      await search('criterion 28.1');
      await focus('.matches .chip');
      await press('Enter');
      await expect.poll(focused).toBe('criterion 28.1');
      await focus('.measure .chip', 'requirement 30');
      await press('Enter');
      await expect.poll(focused).toBe('requirement 30');
    });

    test.each(['graph', 'matrix', 'findings'])('returns to the item in the %s when the details close', async (view) => {
      const { press, focused, focus, texts } = await open(project(kiroPlan(30)), { address: `view=${view}` });
      await focus('[role=tabpanel] :is(.node, .chip)', 'criterion 25.2');
      await press('Enter', 'Enter', 'Tab', 'Enter');
      expect([await focused(), ...(await texts('.details h2'))]).toEqual(['criterion 25.2']);
    });

    test('goes up the list of features without passing under its headings', async () => {
      const { page, press, focused, focus } = await open(project(manyFeatures(20)), { height: 300 });
      await focus('.link', '.kiro/specs/route-120');
      await page.keyboard.down('Shift');
      const passed = [];
      for (let step = 0; step < 12; step++) passed.push(await press('Tab').then(focused));
      await page.keyboard.up('Shift');
      expect(passed).toEqual(passed.map((_, step) => `.kiro/specs/route-${119 - step}`));
    });

    test('stays on a lit chain', async () => {
      const { press, focus, focused } = await open(project(kiroPlan(5)), graph);
      await focus('.node', 'criterion 3.2');
      await press('Enter', 'ArrowRight');
      expect(await focused()).toBe('criterion 3.2');
      await press('ArrowLeft', 'ArrowRight');
      expect(await focused()).toBe('criterion 3.2');
      await press('ArrowUp', 'Enter', 'ArrowRight', 'ArrowRight');
      expect(await focused()).toBe('task 3');
    });
  });
});
