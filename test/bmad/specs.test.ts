import { describe, expect, it } from 'vitest';
import { brief, fixture } from '../support/project.js';

const WORK = '_bmad-output/implementation-artifacts/';
const [SPEC, SPRINT] = [`${WORK}spec-1-2-cancel-a-booking.md`, `${WORK}sprint-status.yaml`];
const specOf = (status, box, more = '') => `---
title: 'Cancel a booking'
status: '${status}'
---

## Tasks & Acceptance

**Execution:**
- ${box}Free the slot -- so that others can book it
- ${box}Tell the rider (AC1)

**Acceptance Criteria:**
- Given a booking, when it is cancelled, then the rider is told
- [ ] Given a cancelled booking, then its slot is free

## Design Notes

${more}
`;
const repairs = (text, inSprint = 'done', name = SPEC) => {
  const copy = fixture('bmad-bike-repairs');
  copy.write({ [name]: text });
  copy.edit(SPRINT, 'backlog', inSprint);
  return copy;
};
const found = async (copy, ...args) =>
  brief(await copy.check(...args))
    .map((line) => line.replace(WORK, ''))
    .filter((line) => !line.includes('note status/conflict'));

describe('a spec that the build workflow writes', () => {
  it.each(['spec-1-2-cancel-a-booking', 'spec-1-2-cancel', 'spec-story-1.2-cancel', 'spec-epic-1-2-cancel'])(
    "is its story's file as %s.md",
    async (name) => {
      const copy = repairs(specOf('done', '[x] '), 'done', `${WORK}${name}.md`);
      expect(await found(copy, '--phase', '4')).toEqual([]);
      expect((await copy.check()).workspaces[0].counts).toMatchObject({ story: 2, criterion: 5, task: 4 });
    },
  );

  it('is compared with its boxes and its sprint key', async () => {
    expect(await found(repairs(specOf('done', '[ ] ')))).toEqual([
      'warning status/conflict spec-1-2-cancel-a-booking.md:9 1.2',
    ]);
    expect(await found(repairs(specOf('blocked', '[x] ')))).toEqual([
      'warning status/conflict sprint-status.yaml:4 1.2',
    ]);
  });

  it('may be done while its sprint key says review', async () => {
    expect(await found(repairs(specOf('done', '[x] '), 'review'))).toEqual([]);
    expect(await found(repairs(specOf('blocked', '[x] '), 'done, after review'))).toHaveLength(1);
  });

  it('gives its status to tasks that have no boxes', async () => {
    expect(await found(repairs(specOf('done', '')), '--phase', '4')).toEqual([]);
    expect(await found(repairs(specOf('in-progress', ''), 'in-progress'), '--phase', '4')).toEqual([
      'error task/unfinished spec-1-2-cancel-a-booking.md:9 1.2/T1',
      'error task/unfinished spec-1-2-cancel-a-booking.md:10 1.2/T2',
    ]);
  });

  it('is a story of its own outside the epics', async () => {
    expect(await found(repairs(specOf('done', '[ ] '), 'backlog', `${WORK}spec-release-v2.md`))).toEqual([
      'warning status/conflict spec-release-v2.md:9 spec-release-v2',
    ]);
  });

  it('may link to a source file that is gone, once it is built', async () => {
    const links = 'See [it](../../src/gone.ts) and [that](gone.md).';
    const severities = async (status) =>
      (await found(repairs(specOf(status, '[x] ', links), status))).map((line) => line.split(' ', 2).join(' '));
    expect(await severities('done')).toEqual(['note doc/link', 'warning doc/link']);
    expect(await severities('in-progress')).toEqual(['warning doc/link', 'warning doc/link']);
  });
});

it('does not let one file stand for two sprint keys with one number', async () => {
  const copy = fixture('bmad-bike-repairs');
  copy.edit(SPRINT, /$/, '  1-1-pay-for-it: done\n');
  expect((await copy.check()).findings).toMatchObject([
    { rule: 'status/conflict', message: expect.stringContaining('story 1-1-pay-for-it has no file') },
  ]);
});

it("takes a prefix that the other documents use too for a team's own series", async () => {
  const copy = repairs(specOf('done', '[x] ').replace('is told', 'is told [AR-1]'));
  copy.edit('_bmad-output/planning-artifacts/prd.md', /FR(?=\d)/g, 'FR-');
  expect(await found(copy)).toEqual(['warning doc/unread spec-1-2-cancel-a-booking.md:13']);
  copy.edit('_bmad-output/planning-artifacts/epics.md', /$/, '\nThe design keeps AR-1, AR-2 and AR-3.\n');
  expect(await found(copy)).toEqual([]);
});
