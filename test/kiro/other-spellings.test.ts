import { describe, expect, it } from 'vitest';
import { citing, covered, feature, found, requirement, TWO } from './feature.js';

const undefinedIn = (copy) => found(copy, 'id/undefined');
const severitiesOf = async (copy) =>
  (await copy.check()).findings.filter(({ rule }) => rule === 'id/undefined').map(({ severity }) => severity);

describe('citations', () => {
  it.each([
    '_需求引用：1.9_',
    '_需求编号: 1.9_',
    '_覆盖需求: 1.9_',
    '_関連する要件: 1.9_',
    '_Requirements: 1.1 1.9_',
    '_Requirements: 1.9 (order of holds in the queue)_',
    '_Requirements: 1.9 - late returns_',
  ])('finds the unknown criterion in %s', async (line) => {
    expect(await severitiesOf(feature(TWO, citing(line)))).toEqual(['error']);
  });

  it('reads 1-3 as a criterion where another pair can be no range', async () => {
    const copy = feature(TWO, citing('_要件: 1-3, 2-1_'));
    expect(await undefinedIn(copy)).toEqual([]);
    expect(await covered(copy)).toMatchObject({ missing: ['1.1', '1.2', '2.2'] });
    expect(await severitiesOf(feature(TWO, citing('_要件: 1-1, 2-7_')))).toEqual(['error']);
  });

  it('reads 1-2 as a range otherwise', async () => {
    expect(await covered(feature(TWO, citing('_Requirements: 1-2_')))).toMatchObject({ covered: 5 });
  });

  it('covers the clauses of a criterion with it', async () => {
    const spec =
      '## R1: Holds\n\n**R1.1** It SHALL:\n- **R1.1.1** queue\n- **R1.1.2** mail\n\n**R1.2** It SHALL expire\n';
    expect(await covered(feature(spec, citing('_Requirements: R1.1_')))).toMatchObject({ missing: ['R1.2'] });
  });
});

describe('a requirement with another heading', () => {
  it.each(['### 追加要件3', '### 新增需求 3', '### Non-Functional Requirement 3'])(
    'counts under %s',
    async (heading) => {
      const spec = TWO + requirement(heading, 2);
      expect(await undefinedIn(feature(spec, citing('_Requirements: 3.2_')))).toEqual([]);
      expect(await severitiesOf(feature(spec, citing('_Requirements: 3.3_')))).toEqual(['error']);
    },
  );

  it('is no duplicate where its numbers start again', async () => {
    const spec = TWO + requirement('### Non-Functional Requirement 1', 2);
    expect(await found(feature(spec, citing('_Requirements: 1, 2_')))).toEqual([]);
  });

  it('makes the next number a guess where it has none', async () => {
    const spec = TWO + requirement('### Speed', 2);
    expect(await severitiesOf(feature(spec, citing('_Requirements: 3.1, 4.1_')))).toEqual(['note', 'error']);
  });
});

it('reads requirements in a language that the lexicon lacks', async () => {
  const spec = [1, 2].map((number) => requirement(`### Yêu cầu ${number}: Giữ sách`, 2, '#### Tiêu chí')).join('');
  const copy = feature(spec, citing('_Requirements: 1.1, 1.2, 2.1, 2.2, 2.3_'));
  expect(await found(copy)).toEqual(['error id/undefined tasks.md:2 2.3']);
});

it('reads a citation of a criterion under a capital letter', async () => {
  const copy = feature(
    requirement('### Requirement 1', 1) + requirement('### Requirement 1A', 1),
    citing('_Requirements: 1.1, 1A.1_'),
  );
  expect(await found(copy)).toEqual([]);
});

it('reads a plain list of NFRs beside requirements that have headings', async () => {
  const spec = `${TWO}## Non-functional\n\n- NFR-1: It is quick\n- NFR-2: It is small\n`;
  const copy = feature(spec, citing('_Requirements: 1, 2, NFR-1, NFR-3_'));
  expect(await found(copy)).toEqual([
    'note coverage/uncovered requirements.md:19 NFR-2',
    'error id/undefined tasks.md:2 NFR-3',
  ]);
});

it("takes no task's number in a list of coverage for a requirement's", async () => {
  const tasks = `${citing('_Requirements: 1, 2_')}\n## Notes\n\n- **Req 2 (Holds)**: Tasks 1, 11, 15\n`;
  expect(await found(feature(TWO, tasks))).toEqual([]);
});

it("takes a log's heading that says only that a task is done for no task", async () => {
  const tasks = '## Log\n\n### Task 2 done (3 October)\n\n## Work\n\n### Task 1: Store\n\n### Task 2: Show\n';
  expect(await feature(TWO, tasks).check()).toMatchObject({ findings: [], workspaces: [{ counts: { task: 2 } }] });
});

it('names a labelled criterion that stands under no requirement of its number', async () => {
  expect(await found(feature(`${TWO}## Layout\n\n**AC-3.1: Full screen**\n`))).toEqual([
    'warning doc/unread requirements.md:18',
  ]);
});

it('retires a requirement that is marked 已棄用', async () => {
  const spec = TWO + requirement('### 需求 3：清單（已棄用 - 見需求 2）', 1);
  expect(await found(feature(spec, citing('_Requirements: 1, 2_')))).toEqual([]);
});
