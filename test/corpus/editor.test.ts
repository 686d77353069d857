import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { editor } from '../lsp/editor.js';
import { CORPUS } from '../support/corpus.js';
import { project } from '../support/project.js';

// The server remembers what it made of each document, and must still agree with a run that starts afresh.
test.each(['spec-kit', 'kiro', 'openspec', 'comet', 'gsd', 'bmad', 'agent-teams'])(
  'after keystrokes in a real %s project, the editor shows what check finds',
  async (dialect) => {
    const folder = project();
    const [first] = readdirSync(join(CORPUS, dialect), { withFileTypes: true }).filter((each) => each.isDirectory());
    cpSync(join(CORPUS, dialect, first.name), folder.root, { recursive: true });
    const { workspaces } = await folder.commit().graph();
    const files = [...new Set(workspaces.flatMap(({ items }) => items.map(({ file }) => file)))];
    const ed = await editor(folder);
    await Promise.all(files.map((file) => ed.open(file)));
    await ed.diagnostics();
    for (const file of [files[0], files.at(-1), files[0]]) {
      await ed.type(file, '\n\n', '\n\n\n');
      await ed.diagnostics();
      folder.write({ [file]: ed.text(file) });
    }
    const roots = workspaces.filter(({ items }) => items.length > 0).map(({ root }) => root);
    const found = (await folder.check()).findings.filter(({ workspace }) => roots.includes(workspace));
    const shown = (await ed.diagnostics()).map(({ uri, range, code }) => `${uri} ${range.start.line + 1} ${code}`);
    expect(shown.sort()).toEqual(found.map(({ file, line, rule }) => `${ed.uriOf(file)} ${line} ${rule}`).sort());
    const lenses = await Promise.all(files.map((file) => ed.askOf('codeLens', file)));
    expect(lenses.flat()).not.toEqual([]);
  },
);
