import { expect, it } from 'vitest';
import { feature, SPEC } from './feature.js';

it.each([
  ['- [ ] T101 [US1, US7] Save\n', 'T101 cites US7, which is not defined'],
  ['- [ ] T101 [US1] Save\n- [ ] T102 List (depends on T101, T119)\n', 'T102 depends on T119, which is not defined'],
])('checks a later ID of a list that has no leading zero: %j', async (tasks, message) => {
  expect((await feature(SPEC, tasks).check()).findings).toMatchObject([{ severity: 'error', message }]);
});
