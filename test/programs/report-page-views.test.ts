// What each part of the HTML report shows.
import { describe, expect, test } from 'vitest';
import { agentTeamsWorkspace } from '../../bench/workload.mjs';
import { fixture, json, project } from '../support/project.js';
import { kiroPlan, OPENSPEC_CAPABILITY, SPEC_KIT_PLAN, twoWorkspaces } from '../views/report-projects.js';
import { AWKWARD_TITLES, goalsTitled, RESULTS, workspace } from '../views/workspace.js';
import { inEachBrowser } from './report-page.js';

const graph = { address: 'view=graph' };
const matrix = { address: 'view=matrix' };

/** The filled cells of an item's row in the matrix, by column. */
async function cellsOf({ page, rows, texts }, id) {
  const cells = `.matrix tbody tr:nth-child(${(await rows()).indexOf(id) + 1}) td:not(:empty)`;
  const columns = await page.$$eval(cells, (all) => all.map(({ dataset }) => dataset.column));
  return Object.fromEntries((await texts(cells)).map((text, index) => [columns[index], text]));
}

inEachBrowser((open) => {
  describe('the summary', () => {
    test('gives the verdict and its commit, and draws each share against its threshold', async () => {
      const files = fixture('broken').commit();
      const { page, texts } = await open(files);
      expect(await texts('.verdict')).toEqual(['FAIL']);
      expect(await texts('.origin')).toEqual([expect.stringContaining(files.git('rev-parse', 'HEAD').trim())]);
      expect(await texts('.measure:has(.bar.bad)')).toEqual(['AC → TC 66.6% 2 of 3 needs 70% missing AC-004']);
      const [bar, part, tick] = await page.$$eval('.bar.bad, .bar.bad *', (all) =>
        all.map((each) => each.getBoundingClientRect().toJSON()),
      );
      expect(part.width / bar.width).toBeCloseTo(0.666, 2);
      expect((tick.x + tick.width / 2 - bar.x) / bar.width).toBeCloseTo(0.7, 2);
    });

    test('opens on the figures of `status`, the worst first, and a whole row leads to its feature', async () => {
      const files = project({ ...twoWorkspaces(), ...kiroPlan(3) });
      const { texts, click } = await open(files);
      const { workspaces, totals } = await json(files.root, ['status']);
      const figures = [...workspaces, totals].flatMap(({ tasks, requirements }) => [
        `${tasks.done}/${tasks.total}`,
        `${requirements.covered}/${requirements.total}`,
      ]);
      expect(await texts('.feature .link')).toEqual(workspaces.map(({ root }) => root));
      expect(await texts('.features .mini')).toEqual(figures);
      await click('.features tbody td:last-child');
      expect(await texts('.heading h2')).toEqual([expect.stringMatching(/^b\/.team /)]);
    });

    test('says what is finished and not archived', async () => {
      const files = fixture('openspec-renewals');
      const tasks = 'openspec/changes/add-renewal/tasks.md';
      const { texts } = await open(files.write({ [tasks]: files.read(tasks).replaceAll('[ ]', '[x]') }));
      expect(await texts('.feature:has(.badge)')).toEqual(['openspec/changes/add-renewal finished, not archived']);
    });

    test('speaks Chinese, kinds included', async () => {
      const { texts } = await open(project(kiroPlan(3)), { args: ['--lang', 'zh'], address: 'view=graph&item=3' });
      expect(await texts('[role=tab]:not(:last-child), .heads span')).toEqual([
        ...['关系图', '追溯矩阵'],
        ...['需求', '验收标准', '任务'],
      ]);
      expect(await texts('.details :is(.noun, h2)')).toEqual(['需求', '需求 3']);
      expect((await texts('.measures, .keys, .name')).join()).not.toMatch(/requirement|criterion|task/);
    });
  });

  describe('the graph', () => {
    test('lights the chain of the chosen item, and not its siblings', async () => {
      const { click, lit, texts } = await open(project(workspace()), graph);
      await click('.node', 'AC-001');
      expect(await lit()).toEqual(['AC-001', 'G-001', 'TASK-001', 'TC-001']);
      expect(await texts('.details > p')).toEqual(['A free room can be booked', '.team/testcases.md:5']);
      await click('.check');
      expect(await texts('.node')).toHaveLength(4);
      await click('.node', 'AC-001');
      expect({ lit: await lit(), nodes: (await texts('.node')).length }).toEqual({ lit: [], nodes: 11 });
    });

    test('leads from a criterion to the task that cites its whole requirement, as the matrix does', async () => {
      const reader = await open(project(kiroPlan(3)), { address: 'view=graph&item=2.2' });
      expect(await reader.lit()).toEqual(['criterion 2.2', 'requirement 2', 'task 2']);
      await reader.click('#tab-matrix');
      expect(await cellsOf(reader, 'criterion 2.2')).toEqual({ Tasks: 'task 2' });
    });

    test.each(['library-loans', 'broken', 'kiro-book-holds', 'spec-kit-reading-list'])(
      'lays out %s with no item over another or over a line',
      async (name) => {
        const { page } = await open(fixture(name), graph);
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

    test('draws a part of 1,080 items at a time, and reaches any by search', async () => {
      const { texts, click, search, press, lit, rows } = await open(project(agentTeamsWorkspace(60)), graph);
      expect(await texts('.node')).toHaveLength(90);
      await click('[aria-label="Next part"]');
      expect((await texts('.node .id'))[0]).toBe('G-006');
      await search('TC-ORDER-0599');
      await press('Enter');
      expect(await lit()).toEqual(['AC-237', 'API-060', 'DEC-060', 'G-060', 'TASK-060', 'TC-ORDER-0599']);
      await press('Escape');
      await click('#tab-matrix');
      await click('.list-end .more');
      expect(await rows()).toHaveLength(200);
    });

    test('draws a chain that spans parts alone, a stretch at a time', async () => {
      const files = project(agentTeamsWorkspace(20));
      files.write({ '.team/testcases.md': files.read('.team/testcases.md').replace(/API-\d+/g, 'API-001') });
      const { texts, click } = await open(files, { address: 'view=graph&item=API-001' });
      expect(await texts('.node.role-test')).toHaveLength(100);
      await click('.list-end button');
      expect(await texts('.node.role-test.lit')).toHaveLength(200);
    });

    test('finds an ID however it is typed', async () => {
      const { search, texts } = await open(project(agentTeamsWorkspace(10)), graph);
      for (const typed of ['ac-3', 'AC3', 'ＡＣ－００３', 'ac_03']) {
        await search(typed);
        expect((await texts('.matches .id'))[0], typed).toBe('AC-003');
      }
    });
  });

  describe('the details', () => {
    test('hold the whole of a long requirement, without its marks', async () => {
      const { texts } = await open(project(OPENSPEC_CAPABILITY), { address: 'item=Booking' });
      expect(await texts('.noun, .rich > p, .rich code, .rich em')).toEqual([
        ...['Requirement', 'The system SHALL hold a seat for ten minutes.'],
        ...['seat', 'ten'],
      ]);
      expect((await texts('.rich :is(h4, li)')).slice(-3)).toEqual([
        'Scenario: Deck 30',
        '• WHEN deck 30 is asked for',
        '• THEN a seat on it is held',
      ]);
    });

    test('call an unticked optional task open', async () => {
      const { texts, click } = await open(fixture('kiro-book-holds'), { address: 'view=graph&kind=task&item=1.3' });
      expect(await texts('.details .badge')).toEqual(['open', 'optional']);
      expect(await texts('.node[aria-pressed=true] .good')).toEqual([]);
      await click('.node', 'task 1.2');
      expect(await texts('.details .badge.good')).toEqual(['done']);
    });
  });

  describe('the matrix', () => {
    test('is searched and filtered, and a criterion keeps its goal above it', async () => {
      const { rows, search, select, texts } = await open(fixture('broken'), matrix);
      expect(await rows()).toEqual(['G-001', 'AC-001', 'AC-002', 'G-002', 'AC-004', 'API-001', 'TC-003']);
      await search('ｔｃ-002 重叠 ac-2');
      expect(await texts('.subject .id')).toEqual(['G-001', 'AC-002']);
      await search('');
      await select('Show', 'gaps');
      expect(await texts('.subject .id')).toEqual(['G-002', 'AC-004', 'TC-003']);
      await search('ac-2');
      expect(await texts('.empty')).toEqual(['Nothing matches.']);
    });

    test.each([
      ['Spec Kit', SPEC_KIT_PLAN, '0 of 9', Array.from('123456789', (digit) => `FR-00${digit}`)],
      ['OpenSpec', OPENSPEC_CAPABILITY, '2 of 3', ['Refunds']],
    ])('with gaps lists what the cards of %s miss', async (_, files, card, missing) => {
      const { rows, select, texts } = await open(project(files), matrix);
      expect((await texts('.measure')).join()).toContain(card);
      await select('Show', 'gaps');
      expect(await rows()).toEqual(missing);
    });

    test('gives a requirement its fields, design, code, tests with their results, and gaps', async () => {
      const files = project({ ...workspace(), 'junit.xml': RESULTS, 'src/rooms.js': '// Implements AC-001\n' });
      files.edit('.team/spec.md', 'Book a room\n', 'Book a room\n  - Class: B\n');
      const reader = await open(files, { ...matrix, args: ['--results', 'junit.xml', '--fields', 'Class'] });
      expect(await cellsOf(reader, 'G-001')).toMatchObject({ Class: 'B', Design: 'DEC-001 API-001' });
      expect(await cellsOf(reader, 'AC-001')).toEqual({
        Design: 'API-001',
        Tasks: 'TASK-001',
        Code: 'src/rooms.js:1',
        'Test cases': 'TC-001',
        Tests: expect.stringMatching(/^✓ passed .*TC-001 books junit.xml$/),
        Gaps: 'no TASK: API-001',
      });
      expect((await cellsOf(reader, 'AC-002')).Gaps).toMatch(/^no TC/);
    });

    test('agrees with the Tests card and with its own menu', async () => {
      const files = project({ ...workspace(), 'junit.xml': RESULTS });
      const { page, texts, select, rows } = await open(files, { ...matrix, args: ['--results', 'junit.xml'] });
      const options = await page.$$eval('option', (all) => all.map(({ value, text }) => [value, text]));
      const ofTests = options.flatMap(
        ([, text]) => /^Tests: (.*) \((\d+)\)/.exec(text)?.slice(1).reverse().join(' ') ?? [],
      );
      expect(await texts('.measure .key')).toEqual(ofTests);
      for (const [value, text] of options) {
        await select('Show', value);
        const { length } = await rows();
        expect([text, ...(await texts('.tally'))].join(' ')).toContain(`(${length}) ${length} row`);
      }
      await select('Show', 'failed');
      expect(await rows()).toEqual(['TC-002']);
      expect(await texts('.matrix .test')).toEqual([expect.stringContaining('TC-002 cancels <now>')]);
    });

    test('of all features names each, and an item leads into its own', async () => {
      const { texts, click } = await open(project(twoWorkspaces()), { address: 'view=matrix&show=requirements' });
      expect(await texts('.caption')).toEqual(['b/.team', 'a/.team']);
      await click('.matrix tr:last-child .chip');
      expect(await texts('.details > .place')).toEqual(['a/.team/testcases.md:7']);
    });
  });

  describe('the findings', () => {
    test('show the source line with the span marked, and lead to the item', async () => {
      const { select, texts, click } = await open(fixture('broken'));
      await select('Rule', 'id/undefined');
      expect(await texts('.finding pre code')).toEqual(['| TC-003 | 取消预订（自动化） | AC-040 | 时段恢复空闲 |']);
      expect(await texts('.finding mark')).toEqual(['AC-040']);
      await click('.finding .chip');
      expect(await texts('.details h2')).toEqual(['TC-003']);
    });

    test('are found by a quoted line or a help text, and each menu counts what is left', async () => {
      const { page, search, select, texts } = await open(fixture('broken'));
      const chosen = () => page.$$eval('option:checked', (all) => all.map(({ text }) => text));
      const [help] = await texts('.help');
      await search(help);
      expect(await texts('.help')).toEqual([help]);
      await search('时段恢复空闲');
      expect(await texts('.finding .rule')).toContain('id/undefined');
      await search('');
      await select('Severity', 'error');
      expect(await chosen()).toEqual(['Error (3)', 'Any rule (3)']);
      await select('Rule', 'id/gap');
      expect([...(await chosen()), ...(await texts('.tally'))]).toEqual(['Error (1)', 'id/gap (1)', '1 of 4']);
    });

    test('of all features are seen together, or those of one', async () => {
      const { texts, follow } = await open(project(twoWorkspaces()), { address: 'view=findings' });
      const folders = async () => [...new Set((await texts('.finding .place')).map((place) => place[0]))].sort();
      expect(await folders()).toEqual(['a', 'b']);
      await follow('workspace=a/.team&view=findings');
      expect(await folders()).toEqual(['a']);
    });
  });

  test.each(['fix-typo', 'due-date-badge', 'openspec-renewals', 'comet-sign-in', 'review-crew', 'seed-library'])(
    'every view of %s opens',
    async (name) => {
      const { click, texts } = await open(fixture(name));
      for (const tab of [1, 2, 3]) {
        await click(`[role=tab]:nth-child(${tab})`);
        expect(await texts('[role=tabpanel] :is(.node, tbody tr, .finding, .empty)')).not.toEqual([]);
      }
    },
  );

  test('spec text is text in every view', async () => {
    const markup = AWKWARD_TITLES[1];
    const cases = `- AC-001: ${markup} G-099\n\n  [a](https://example.com) ![b](c.png) <b>d</b>\n`;
    const files = project({ ...goalsTitled(AWKWARD_TITLES), '.team/testcases.md': cases });
    const { page, texts, click } = await open(files, { address: 'view=findings&item=G-002' });
    expect(await texts('.finding pre code')).toContain(`- AC-001: ${markup} G-099`);
    expect(await texts('.details .title')).toEqual([markup]);
    await click('#tab-matrix');
    expect(await texts('.goal .subject > span')).toEqual(AWKWARD_TITLES);
    await click('#tab-graph');
    expect((await texts('.node[aria-pressed=true]'))[0]).toContain(markup);
    await click('.node', 'AC-001');
    expect((await texts('.rich p')).at(-1)).toBe('a (https://example.com) b (c.png) <b>d</b>');
    expect(await page.$$('img, b, a')).toEqual([]);
  });
});
