import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { rules } from '../../rules/index.generated.js';
import { checkGraphs } from '../../src/app/check.js';
import { loadGraphs } from '../../src/app/load-graphs.js';
import { makeReport } from '../../src/app/make-report.js';
import { openProject } from '../../src/app/open-project.js';
import { applies } from '../../src/engine/severity.js';
import { memoryTree } from '../../src/files/memory-tree.js';
import { FORMATS } from '../../src/report/formats.js';
import { HANDOFFS } from '../support/handoffs.js';
import { REPOSITORY } from '../support/project.js';
import { runsOf } from '../support/runs.js';

const FIXTURES = join(REPOSITORY, 'fixtures');
const numRuns = runsOf(60);

const MARKUP = [
  '|',
  '｜',
  '\\|',
  '\\',
  '\n',
  '\n\n',
  '\r',
  '\t',
  '    ',
  '---\n',
  '|---|---|\n',
  '```',
  '> ',
  '- ',
  '- [ ] ',
];
const INLINE = [
  '### ',
  '**',
  '`',
  '~~',
  '<!--',
  '-->',
  '[',
  ']',
  '(',
  '{',
  ':',
  '：',
  ',',
  '😀',
  '\0',
  '&a ',
  '*a',
  '"',
];
const IDS = [
  'AC-001',
  'AC-',
  'ac_1',
  '~',
  '~999',
  '~AC-002',
  ',002',
  'TC-A-0001',
  'task-001',
  'FR-001',
  'T001',
  '1.1',
  '0',
];
const WORDS = ['[废弃]', '**Status**: ', '## QA FAIL', '__proto__', 'constructor', '<!-- tracelint-disable-line '];
const edit = fc.record({
  file: fc.nat(),
  at: fc.nat(),
  cut: fc.oneof(fc.constant(0), fc.nat(12), fc.nat(400)),
  text: fc.array(fc.constantFrom(...MARKUP, ...INLINE, ...IDS, ...WORDS), { maxLength: 5 }),
});

function filesOf(name) {
  const root = join(FIXTURES, name);
  const paths = readdirSync(root, { recursive: true }).filter((path) => statSync(join(root, path)).isFile());
  return paths.sort().map((path) => [`/project/${path}`, readFileSync(join(root, path), 'utf8')]);
}

function mutated(files, edits) {
  const copy = files.map((file) => [...file]);
  for (const { file, at, cut, text } of edits) {
    const entry = copy[file % copy.length];
    const start = at % (entry[1].length + 1);
    entry[1] = entry[1].slice(0, start) + text.join('') + entry[1].slice(start + cut);
  }
  return new Map(copy);
}

function spansOf(graph, config) {
  const problems = rules
    .filter((rule) => applies(rule, graph, config))
    .flatMap((rule) => [...rule.check(graph, rule.options ?? {})]);
  return [
    ...graph.workspace.items.flatMap(({ span, block, fields }) => [span, block, ...fields.values()]),
    ...graph.links.flatMap(({ span, run }) => [span, run ?? span]),
    ...problems.flatMap(({ span, related = [] }) => [span, ...related.map((each) => each.span)]),
  ];
}

const handoffs = Object.entries(HANDOFFS).map(([name, text]) => [`/project/.team/handoffs/${name}.md`, text]);

it.each([...readdirSync(FIXTURES).map((name) => [name, filesOf(name)]), ['the handoffs', handoffs]])(
  'damage to %s causes no crash and no span outside its file',
  async (_, files) => {
    const formats = await Promise.all(Object.values(FORMATS).map((load) => load()));
    const phases = fc.constantFrom(undefined, 3, 5);
    await fc.assert(
      fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 30, size: 'max' }), phases, async (edits, phase) => {
        const damageable = files.filter(([path]) => !path.includes('tracelint.config'));
        const tree = memoryTree(new Map([...files, ...mutated(damageable, edits)]));
        const project = await openProject({ cwd: '/project', tree, phase });
        const graphs = loadGraphs(project, [], { allowNone: true });
        const report = makeReport(await checkGraphs(project, graphs));
        for (const format of formats) expect(format(report)).not.toMatch(/\bNaN\b|\[object /);
        for (const graph of graphs) {
          const isInside = ({ file, start, end }) =>
            start >= 0 && start <= end && end <= graph.files.get(file)?.text.length;
          expect(spansOf(graph, project.settings.config).filter((span) => !isInside(span))).toEqual([]);
        }
      }),
      { seed: 10, numRuns },
    );
  },
);
