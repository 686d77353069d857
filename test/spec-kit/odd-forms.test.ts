import { describe, expect, it } from 'vitest';
import { brief } from '../support/project.js';
import { countsOf, feature, found, SPEC } from './feature.js';

const TASK = '- [x] T001 [US1] Save\n';

describe('a task', () => {
  it.each([
    '- **[ ] T002**: Sort',
    '\nT002. Sort the list',
    '\nT002: Sort the list',
    '\nT002 (US1-T2): Sort the list',
    '\nSorting\nT002 [P]: Sort the list',
    '- Sorting\n  - **T002 [US1]**: Sort the list',
  ])('is read as %j, and is not done', async (line) => {
    const copy = feature(SPEC, `${TASK}${line}\n`);
    expect(await countsOf(copy)).toMatchObject({ T: 2 });
    expect(await found(copy)).toEqual([]);
    expect((await found(copy, '--phase', '4')).join()).toContain('error task/unfinished');
  });

  it.each(['- **[X] T001**: [US1] Save\n', '| ID | Task |\n|---|---|\n| [X] T001 | [US1] Save |\n'])(
    'is done as %j',
    async (text) => {
      expect(await found(feature(SPEC, text), '--phase', '4')).not.toContainEqual(
        expect.stringContaining('unfinished'),
      );
    },
  );

  it('is not defined by a line on the order of tasks', async () => {
    expect(await found(feature(SPEC, `${TASK}\nT002: depends on T001\n`))).toEqual([
      'warning id/undefined tasks.md:3 T002',
    ]);
  });

  it('is not defined by a line that says it is gone', async () => {
    expect(await countsOf(feature(SPEC, `${TASK}\nT002: removed, since nobody shares\n`))).toMatchObject({ T: 1 });
  });

  it('may have a lettered series in an outline', async () => {
    const outline = ['1.1', 'V.1', 'P2.1'].map((number) => `### Task ${number}: Do it for US1\n`).join('\n');
    expect(await countsOf(feature(SPEC, outline))).toMatchObject({ T: 3 });
  });

  it('is named when two open fences hide it, and not when a sample repeats it', async () => {
    const fenced = (id) => feature(SPEC, `${TASK}\n\`\`\`\nmake\n\n- [ ] ${id} Sort\n\n\`\`\`\n`);
    expect(await found(fenced('T002'))).toEqual(['warning doc/unread tasks.md:3']);
    expect(await found(fenced('T001'))).toEqual([]);
    expect(await found(fenced('T050'))).toEqual([]);
  });
});

describe('a requirement', () => {
  it.each(['-- **FR-003**: It MUST share', '\n-- **FR-003**: It MUST share', '- **FR-002a1**: It MUST share'])(
    'is read as %j',
    async (line) => {
      expect(await countsOf(feature(`${SPEC}${line}\n`))).toMatchObject({ FR: 3 });
    },
  );

  it('is named when another chapter gives its ID to other words', async () => {
    const again = (words) => found(feature(`${SPEC}\n## Sharing\n\n- **FR-001**: ${words}\n`));
    expect(await again('Friends borrow each list weekly')).toEqual(['warning doc/unread spec.md:12']);
    expect(await found(feature(`${SPEC}\n## Assumptions\n\n- **FR-001**: Editions count each alone\n`))).toEqual([]);
    expect(await again('Readers save their books quickly')).toEqual([]);
  });
});

describe("a numbered folder with none of Spec Kit's file names", () => {
  const beside = async (files) => brief(await feature(SPEC, TASK, files).check());

  it.each([
    ['specs/002-fines/specification.md', SPEC],
    ['specs/002-fines/requirements.md', '- **FR-001**: It MUST charge\n'],
    ['specs/002-fines/README.md', SPEC],
    ['specs/002-fines/todo.md', '- [ ] T001 Charge\n'],
    ['specs/002-fines/work.md', TASK],
  ])('is unread as %s', async (path, text) => {
    expect(await beside({ [path]: text })).toEqual([`warning doc/unread ${path}:1`]);
  });

  it.each([{ 'specs/002-fines/idea.md': '# Fines\n\nOne day.\n' }, { 'specs/002-fines/review.md': SPEC }])(
    'leaves %j alone',
    async (files) => {
      expect(await beside(files)).toEqual([]);
    },
  );
});

describe('a feature in an odd place', () => {
  const at = (folder, spec) =>
    feature(SPEC, TASK, {
      '.specify/memory/constitution.md': '',
      ...Object.fromEntries(
        Object.entries({ spec, plan: '# Plan\n', tasks: '- [ ] T001 [US1] [US2] Save\n' }).map(([name, text]) => [
          `${folder}/${name}.md`,
          text,
        ]),
      ),
    });

  it.each(['.specify/features/002-fines', '.specify/specs/features/fines'])(
    'is read in %s, and fails only a gate',
    async (folder) => {
      expect(brief(await at(folder, SPEC).check())).toEqual([`warning id/undefined ${folder}/tasks.md:1 US2`]);
    },
  );

  it('is none among the templates', async () => {
    expect((await at('.specify/templates/001-sample', SPEC).check()).workspaces).toHaveLength(1);
  });

  it('is named with a letter after its number, though nothing in it can be read', async () => {
    const copy = feature(SPEC, TASK, { 'specs/001b-fines/spec.md': '# Fines\n\nSoon.\n' });
    expect(brief(await copy.check())).toEqual(['warning doc/empty specs/001b-fines/spec.md:1']);
  });
});
