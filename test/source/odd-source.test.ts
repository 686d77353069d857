import fc from 'fast-check';
import { expect, it } from 'vitest';
import { project } from '../support/project.js';
import { runsOf } from '../support/runs.js';
import { contracts, statuses, testedSpec, verdicts } from '../support/source.js';

const ENDINGS = ['ts', 'py', 'java', 'kt', 'go'];
const HINTS = 'express flask Controller gin.Default\n';
const PIECES = [
  ...'()[]{}<>,.;:=@?+*\'"`/\\#\n'.split(''),
  ...'=> := ... /* */ // """ class function func def for of in range import export from default return const type struct'.split(
    ' ',
  ),
  ...[
    '\n    ',
    'app',
    'app.use',
    'express()',
    'Router()',
    'Flask()',
    'r.Group',
    'path',
    'include',
    '"/a"',
    'this',
    'it(',
    'TC-001',
  ],
];
const SPEC = { '.team/spec-lite.md': `${testedSpec('TC-001')}\n${contracts('POST /api/loans')}` };

function inEveryLanguage(text) {
  return Object.fromEntries(
    ENDINGS.flatMap((ending) => [
      [`a.${ending}`, HINTS + text],
      [`test/a.${ending}`, text],
    ]),
  );
}

it('comes to a verdict on any text', async () => {
  const folder = project(SPEC);
  const soup = fc.array(fc.tuple(fc.constantFrom(...PIECES), fc.constantFrom('', ' ')), {
    maxLength: 200,
    size: 'max',
  });
  const property = fc.asyncProperty(soup, async (pieces) => {
    const { code, stderr } = await folder.write(inEveryLanguage(pieces.flat().join(''))).run('--phase', '5');
    expect([code, stderr]).toEqual([1, '']);
  });
  await fc.assert(property, { seed: 7, numRuns: runsOf(150) });
});

const MANY = 4000;

it.each([
  ['brackets', `${'f(['.repeat(MANY)}${'])'.repeat(MANY)}`],
  ['blocks', `${'class A { m() { '.repeat(MANY)}${'}}'.repeat(MANY)}`],
  ['arrows', `x = ${'a => '.repeat(MANY / 10)}1`],
  ['conditions', `x = ${'a ? b : '.repeat(MANY)}1`],
  ['loops', 'for (a of b) '.repeat(MANY)],
  ['calls', `express()${".get('/a', h)".repeat(MANY)}`],
  ['mounts', `let a = express(), b;\n${"b = Router(); a.use('/a', b); a = b;\n".repeat(MANY / 4)}a.get('/', h)`],
  [
    'functions that each call the next twice',
    Array.from({ length: 60 }, (_, n) => `function f${n}(r) { f${n + 1}(r); f${n + 1}(r); }`).join('\n') +
      '\nf0(express());',
  ],
  ['quotes', `"${'\\"'.repeat(MANY)}\n${'/['.repeat(MANY)}`],
])('survives a long run of %s', async (_, text) => {
  const result = await project({ ...SPEC, ...inEveryLanguage(text) }).check('--phase', '5');
  expect(statuses(result)['TC-001']).toBe('absent');
});

it('survives modules that import each other, and reads Windows files', async () => {
  const files = {
    'a.js':
      "\ufeffimport { loans } from './b.js';\r\nexport * from './b.js';\r\nexport const app = express();\r\napp.use('/api', loans); // one\r\n",
    'b.js':
      "import { app, gone } from './a.js';\r\nexport * from './a.js';\r\nexport const loans = Router(); // two\r\nloans.post('/loans', gone);\r\n",
    'c.py': "app = FastAPI()\r\n# three\r\n@app.put('/api/holds')\r\ndef place():\r\n\tpass\r\n",
  };
  const expected = { 'POST /api/loans': 'found', 'PUT /api/holds': 'found' };
  expect(await verdicts(files, expected)).toEqual(expected);
});
