// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are source code
import { spawnSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { brief, CLI, project, REPOSITORY } from '../support/project.js';
import { contracts, verdicts } from '../support/source.js';

const SERVER = "import express from 'express';\nconst app = express();\n";
const ROUTE = "app.post('/api/loans', (request, response) => response.end());\n";
const FAST_API = 'from fastapi import FastAPI\napp = FastAPI()\n';
const GIN = 'package main\nimport "github.com/gin-gonic/gin"\n';
const CONTROLLER = '@RestController\n@RequestMapping("/api")\n';

/** The route is there, and the file is so well understood that another's absence is certain. */
async function expectRead(name, text) {
  const expected = { 'POST /api/loans': 'found', 'GET /api/fines': 'absent' };
  expect(await verdicts({ [name]: text }, expected)).toEqual(expected);
}

describe('ordinary code hides no route', () => {
  it.each([
    ['a.jsx', 'const Hint = () => <small>Any text/* type</small>;'],
    ['a.js', "const Hint = () => <b>Type ` or ' or // here</b>;"],
    ['a.tsx', 'const Row = <T,>({ of }: { of: T }) => <td title="a > b">{`${of}`} 5" </td>;'],
    ['a.js', 'const css = `a { ${rules.map((rule) => `${rule} }`).join(`}`)}`;'],
    ['a.js', 'if (ready) /[`"]/.test(name);'],
    ['a.js', 'const half = total++ / 2, rest = `/`;'],
    ['a.ts', 'const size = <number>input satisfies number;\ntype Path = `/${string}`;'],
    ['a.tsx', "const Box = styled('div')<{ wide?: boolean }>`\n  width: 100%;\n`;"],
    ['a.ts', "export type * from './types.js';\nexport { default as days } from './days.json' with { type: 'json' };"],
    ['a.ts', 'interface Shelf<in Key, in out Value> {\n  size: number\n  in_stock: boolean\n}'],
    ['a.ts', "type Books = import('./books.js').Book[];\nconst books = await load<typeof import('./books.js')>();"],
    ['a.cjs', '// 借阅 📚\r'],
  ])('%s: %s', (name, code) => expectRead(name, `${SERVER}${code}${code.endsWith('\r') ? '' : '\n'}${ROUTE}`));

  it.each([
    ['a.js', `const server = module.exports = require('express')();\nserver.post('/api/loans', borrow);`],
    ['a.js', `${SERVER}for (const [path, handler] of [['/api/loans', borrow]]) app.post(path, handler);`],
    ['a.ts', `${SERVER}namespace Paths { export const loans = '/api/loans'; }\napp.post(Paths.loans, borrow);`],
    ['a.ts', `${SERVER}enum Paths { Loans = 'loans' }\napp.post(\`/api/\${Paths['Loans']}\`, /* why */ borrow);`],
    ['a.py', `${FAST_API}@app.post("/api/loans")\ndef borrow[Item: Book, *Rest](item: Item): ...`],
    ['a.py', `${FAST_API}label = f"{names["#"]:>{width}}"\n@app.post("/api" '/loans')\ndef borrow(): ...`],
    [
      'a.py',
      `${FAST_API}for path, view in [("/api/loans", borrow)]:\n  app.add_api_route(path, view, methods=["POST"])`,
    ],
    [
      'a.go',
      `${GIN}const root, name = "/api", "/loans"\nfunc main() { gin.New().POST(root+name, wrap[Loan](borrow)) }`,
    ],
    [
      'A.java',
      `${CONTROLLER}class A { String s = """\n  \\""" /*\n  """; @PostMapping("/loans") <T> T a() { return null; } }`,
    ],
    [
      'A.kt',
      `${CONTROLLER}class A {\n  /* a /* nested */ " comment */\n  @PostMapping("/loans") fun a() = "\${b("}")}"\n}`,
    ],
    ['A.kt', `const val ROOT = "/api"\n@RestController\nclass A {\n  @PostMapping("$ROOT/loans") fun a() = 1\n}`],
    ['A.kt', `${CONTROLLER}class A {\n  @PostMapping(\n    value = [\n      "/loans",\n    ],\n  )\n  fun a() = 1\n}`],
    [
      'A.kt',
      `${CONTROLLER}@Profile("web")\nclass A {\n  @PostMapping("/loans") fun a() = 1\n}\n\n@Profile("x")\nclass B`,
    ],
    [
      'A.kt',
      `${CONTROLLER}class A(@param:Value($$"\${days:#{null}}") val days: Int) {\n  @PostMapping("/loans") fun a() = 1\n}`,
    ],
  ])('%s: %j', expectRead);

  it('nor a function, a field or a tested method', async () => {
    const markup = 'const Hint = () => <small>Any text/* type</small>;\n';
    const files = {
      'a.jsx': `${markup}export const borrow = async () => {};\nrenew();\n// function cancel() {}\n`,
      'pages/api/loans.jsx': `export default function (req, res) {\n${markup}if (req.method === 'POST') res.end(); }`,
    };
    const expected = {
      'Loans.borrow': 'found',
      'Loans.renew': 'mentioned?',
      'Loans.cancel': 'absent',
      'POST /api/loans': 'found',
    };
    expect(await verdicts(files, expected)).toEqual(expected);
  });
});

it.each([
  ['a.ts', 'class A { borrow(id: string): void {} }\ninterface B { renew: (id: string) => void }\n/* cancel() {} */'],
  ['a.js', 'exports.borrow = function () {};\nconst later = renew(() => {});'],
  ['a.py', 'def borrow():\n  """Unlike cancel."""\n  renew()'],
  ['a.go', 'package a\nfunc (s *S) Borrow() {}\ntype I interface { Renew() }\n// Cancel'],
  ['A.java', 'interface A { default void borrow() {} void renew(); } // cancel'],
  ['A.kt', 'interface A {\n  fun borrow() = 1\n  fun renew()\n}\n// cancel'],
  ['a.rb', 'def borrow\n  renew # cancel\nend'],
  ['b.rb', 'def borrow\n  WEB =~ %r{^https://}; renew # cancel\nend'],
  ['a.ex', '@doc """\ncancel\n"""\ndef borrow, do: renew()'],
  ['B.vue', '<script>const marks = /[/`]/; // cancel\nfunction borrow() { renew(); }</script>'],
  ['A.cs', 'class A { void Borrow(int id) { loans.Renew(id); } } // Cancel'],
  ['A.vue', '<!-- cancel -->\n<b>renew(s).</b>\n<script>function borrow() {}</script>'],
])('tells a function from a mention and a comment in %s', async (name, text) => {
  const expected = { 'Loans.borrow': 'found', 'Loans.renew': 'mentioned?', 'Loans.cancel': 'absent' };
  expect(await verdicts({ [name]: text }, expected)).toEqual(expected);
});

describe('a file that was not fully parsed', () => {
  it.each([
    ['a.js', `${SERVER}const = ;`],
    ['a.py', `${FAST_API}def (:`],
    ['a.go', `${GIN}func main() { gin.New(`],
    ['A.java', `${CONTROLLER}class A { void a( }`],
    ['A.kt', `${CONTROLLER}class A { fun ( }`],
    ['deep.ts', `${SERVER}app${".get('/a', list)".repeat(400)}`],
    ['long.ts', `${SERVER}${'// A line.\n'.repeat(200_000)}`],
  ])('supports no error: %s', async (name, text) => {
    const expected = { 'POST /api/loans': 'unparsed?' };
    expect(await verdicts({ [name]: text }, expected)).toEqual(expected);
  });

  it('still gives the routes that were read, and is named with its line', async () => {
    const folder = project({
      '.team/spec-lite.md': contracts('POST /api/loans', 'GET /api/loans'),
      'a.js': `${SERVER}${ROUTE}\nconst = ;`,
    });
    const findings = (await folder.check('--phase', '5')).findings.filter(({ rule }) => rule.endsWith('unimplemented'));
    expect(brief({ findings })).toEqual([expect.stringMatching(/^warning .* API-002$/)]);
    expect(JSON.stringify(findings)).toContain('a.js:5');
  });

  it('is the worst that comes of nonsense that exhausts the parser', () => {
    const { root } = project({
      '.team/spec-lite.md': contracts('POST /api/loans'),
      'A.java': `// Controller\nx = ${'a => '.repeat(4000)}1`,
    });
    const args = [CLI, '--phase', '5', '--format', 'json'];
    const { stdout, stderr } = spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
    expect(stderr).toBe('');
    expect(brief(JSON.parse(stdout), 'contract/unimplemented')).toEqual([expect.stringMatching(/^warning/)]);
  });

  it('does not matter when no route could depend on it', async () => {
    const expected = { 'GET /api/fines': 'absent' };
    expect(await verdicts({ 'a.js': SERVER + ROUTE, 'b.js': 'const = ;' }, expected)).toEqual(expected);
  });
});

it.each([
  ["import memo from 'quick-memo';\nmemo.put('/api/loans', () => []);", 'mentioned?'],
  ["const pages = new Keyv();\npages.put('/api/loans', (stale) => reload(stale));", 'mentioned?'],
  ["export const warm = (cache) => { cache.put('/api/loans', () => []); };", 'mentioned?'],
  ["const api = require('polka')();\napi.put('/api/loans', (req, res) => res.end());", 'found'],
  ["export default (api) => { api.put('/api/loans', () => []); };", 'found'],
])('takes a call with a key and a callback for a route only when it is one: %j', async (text, verdict) => {
  const expected = { 'PUT /api/loans': verdict };
  expect(await verdicts({ 'a.js': text }, expected)).toEqual(expected);
});

it('is built into one file, which the command and the library load only to read source', () => {
  const folder = project({ 'app/.team/spec-lite.md': contracts('POST /api/loans'), 'app/a.js': SERVER + ROUTE });
  cpSync(join(REPOSITORY, 'dist'), folder.path('dist'), { recursive: true });
  const node = (...args) => spawnSync(process.execPath, args, { cwd: folder.root, encoding: 'utf8' });
  const library = (phase) =>
    node(
      '--input-type=module',
      '--eval',
      `import { check } from './dist/library/index.js';
       console.log(JSON.stringify(await check({ cwd: 'app', phase: ${phase} })));`,
    );
  const command = ['dist/cli.js', 'app', '--phase', '5', '--format', 'json'];
  expect(brief(JSON.parse(node(...command).stdout), 'contract/unimplemented')).toEqual([]);
  expect(brief(JSON.parse(library(5).stdout), 'contract/unimplemented')).toEqual([]);
  rmSync(folder.path('dist/tree-sitter.js'));
  expect(JSON.parse(library(1).stdout).workspaces).toHaveLength(1);
  expect(library(5).stderr).toContain('tree-sitter.js');
});
