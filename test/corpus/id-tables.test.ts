import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CORPUS, corpusFolders, labelsOf } from '../support/corpus.js';
import { brief, project, REPOSITORY } from '../support/project.js';

const page = readFileSync(join(REPOSITORY, 'docs/own-scheme.md'), 'utf8');
const fromPage = (name) => new RegExp(`\`\`\`yaml\n(dialects:\n  - name: ${name}\n[^\`]+)`).exec(page)[1];

const CONFIGURATIONS = {
  AIdeator: fromPage('aideator'),
  aSPARK: fromPage('aspark'),
  Anki_Mdict: String.raw`
dialects:
  - name: anki
    kinds:
      FR: { pattern: '(FR|SC)-\d{3}', in: specs/*/spec.md, role: goal }
      TC: { pattern: 'TC-[A-Z]+-\d{3}[A-Z]?', in: tests/*.md, role: test }
    coverage: { FR->TC: 100 }`,
  'chatgpt-todo-app': String.raw`
dialects:
  - name: todo
    workspace: docs
    kinds:
      US: { pattern: 'US-\d\d', in: PRD.md, role: goal, gapless: true }
      FR: { pattern: 'FR-\d\d', in: PRD.md, role: goal, gapless: true }
      ADR: { pattern: 'ADR-\d{3}', in: TDD.md, role: decision, gapless: true }
      TC: { pattern: '(DB|TL|SC|UI|INT)-\d\d', in: test-spec.md, role: test, gapless: true }`,
};

// Four test cases really are defined twice, under different titles.
const ANKI_ERRORS = ['error id/duplicate tests/mdict-tokenizer-test-cases.md:217 TC-F-008C'];
const EXPECTED = {
  AIdeator: { items: 134, warnings: 2, errors: [] },
  aSPARK: { items: 145, warnings: 2, errors: ['error task/cycle .spark/graph-gates/plan.md:265 T9'] },
  Anki_Mdict: { items: 41, warnings: 1, errors: ANKI_ERRORS },
  'chatgpt-todo-app': { items: 58, warnings: 1, errors: [] },
};

function configured(folder) {
  const copy = project({ 'tracelint.config.yaml': CONFIGURATIONS[folder.split('+')[1]] });
  cpSync(join(CORPUS, folder), copy.root, { recursive: true });
  return copy;
}

describe('id-tables', () => {
  it.each(corpusFolders('id-tables'))('%s draws only the errors that were read and found true', async (folder) => {
    const result = await configured(folder).check();
    expect({
      items: result.workspaces.flatMap(({ counts }) => Object.values(counts)).reduce((a, b) => a + b),
      warnings: result.summary.warnings,
      errors: brief(result).filter((finding) => finding.startsWith('error')),
    }).toEqual(EXPECTED[folder.split('+')[1]]);
  });

  it.each(labelsOf('id-tables'))(
    '$verdict: $id in $file ($kind)',
    async ({ verdict, folder, file, line, id, kind }) => {
      const copy = configured(folder);
      const here = (await copy.check()).findings.filter((finding) => finding.file === file && finding.line === line);
      if (kind === 'malformed-definition') {
        // What the label asks of this defect is that it still defines its ID.
        const [{ items }] = (await copy.graph()).workspaces;
        expect(items.find((item) => item.id === id)).toMatchObject({ file, line });
      } else if (verdict === 'defect') expect(here.map((finding) => finding.id)).toContain(id);
      else expect(here).toEqual([]);
    },
  );
});
