import { describe, expect, it } from 'vitest';
import { CASES, filesOf, found } from '../support/openspec.js';
import { project } from '../support/project.js';

const savedOnWindows = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([path, text]) => [path, `\uFEFF${String(text).replaceAll('\n', '\r\n')}`]),
  );

describe('OpenSpec inputs, with LF and with CRLF and a byte order mark', () => {
  it.each(CASES.map((each) => [each.name, each] as const))('%s', async (_, each) => {
    const files = filesOf(each, 'loans');
    for (const saved of [files, savedOnWindows(files)])
      expect(found(await project(saved).check()).sort()).toEqual(each.finds.toSorted());
  });
});
