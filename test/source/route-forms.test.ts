import { describe, expect, it } from 'vitest';
import { verdicts } from '../support/source.js';

/** What is said of POST /api/v1/loans. GET on that path is an error throughout. */
async function verdictOn(files) {
  const found = await verdicts(files, { 'POST /api/v1/loans': '', 'GET /api/v1/loans': '' });
  expect(found['GET /api/v1/loans']).toMatch(/^(?:absent|wrong method)$/);
  return found['POST /api/v1/loans'];
}

describe('a fragment, with no imports', () => {
  it.each([
    ['a.js', "router.post('/loans', create);\napp.use('/api/v1', router);", 'found'],
    ['a.js', "module.exports = (r) => { r.post('/api/v1/loans', create); };", 'found'],
    ['a.js', "clientRouter.post('/api/v1/loans', create);", 'found'],
    ['a.js', "api.post('/api/v1/loans', create);", 'mentioned?'],
    ['a.js', "router.prefix('/api/v1');\nrouter.post('/loans', create);", 'found'],
    ['a.js', "const router = new KoaRouter({ prefix: '/api/v1' });\nrouter.post('/loans', create);", 'found'],
    ['a.ts', "@Post('/api/v1/loans')\nasync create(@Body() loan) {}", 'found'],
    ['A.java', '@PostMapping("/api/v1/loans")\npublic Loan create(Loan loan) { return loan; }', 'found'],
    ['A.java', '@PostMapping("/loans")\npublic Loan create(Loan loan) { return loan; }', 'path?'],
    ['A.java', 'class A { @PostMapping("/api/v1/loans") void create() {} }', 'found'],
    ['a.js', 'export default (app) => { app.post(Paths.loans, create); };', 'path?'],
    ['a.py', "@bp.route('loans', methods=['POST'])\ndef create(): ...", 'path?'],
    ['a.py', "@bp.post('/loans')\ndef create(): ...\napp.register_blueprint(bp, url_prefix='/api/v1')", 'found'],
    ['a.go', 'mux.HandleFunc("/", home)\nmux.HandleFunc(http.MethodPost+" /api/v1/loans", create)', 'found'],
  ])('%s: %j is %s', async (name, text, verdict) => expect(await verdictOn({ [name]: text })).toBe(verdict));

  it.each([
    "export const borrow = (loan) => api.post('/api/v1/loans', loan);",
    "async function borrow(loan) { await api.post('/api/v1/loans', loan); }",
    "const instance = axios.create();\ninstance.post('/api/v1/loans', loan);",
    "send({ url: '/api/v1/loans', method: 'POST' });\nconst handler = 1;",
  ])('takes no request for a route: %j', async (text) => expect(await verdictOn({ 'a.js': text })).toBe('absent'));
});

describe('less usual forms', () => {
  it.each([
    [
      'a.ts',
      "import { Controller, Post as Create } from '@nestjs/common';\n@Controller('api/v1/loans') class A { @Create() a() {} }",
      'found',
    ],
    [
      'a.ts',
      "import { Post } from '@nestjs/common';\napp.setGlobalPrefix('api');\n@Resource('v1') class A { @Post('loans') a() {} }",
      'path?',
    ],
    [
      'A.java',
      '@RestController @RequestMapping("/api/v1") record A(S s) { @PostMapping("/loans") void a() {} }',
      'found',
    ],
    [
      'A.kt',
      '@RestController @RequestMapping(path = arrayOf("/api/v1"))\nclass A @Autowired constructor(val s: S) {\n  @PostMapping("/loans") fun a() = 1\n}',
      'found',
    ],
    ['A.kt', 'class A { @Bean fun a() = coRouter { "/api/v1".nest { POST("/loans", h::create) } } }', 'path?'],
    [
      'app/api/v1/loans/route.tsx',
      "function GET() {}\nexport function POST() { return image(<p>It's lent</p>); }",
      'found',
    ],
  ])('%s: %j is %s', async (name, text, verdict) => expect(await verdictOn({ [name]: text })).toBe(verdict));

  it.each([
    ['a.js', "export default [{ method: 'POST', url: '/api/v1/loans', schema: {}, handler: create }];", 'mentioned?'],
    ['A.java', '@RepositoryRestResource(path = "loans") interface A extends CrudRepository<Loan, Long> {}', 'path?'],
    ['app/api/v1/loans/route.ts', "export * from '@acme/loans';", 'method?'],
    ['next.config.js', "export const rewrites = () => [{ source: '/api/v1/:p*', destination: '/api/:p*' }];", 'path?'],
    [
      'next.config.js',
      "export const rewrites = () => [{ source: '/api/v1/:p*', destination: 'http://b/:p*' }];",
      'absent',
    ],
  ])('%s: %j names no method that is read, and is %s', async (name, text, verdict) => {
    const expected = { 'POST /api/v1/loans': verdict };
    expect(await verdicts({ [name]: text }, expected)).toEqual(expected);
  });

  it('follows an application that is put together in the file that starts it', async () => {
    const files = {
      'server.ts': "import App from './app';\nimport Loans from './loans';\nnew App([new Loans()]).listen();",
      'app.ts': `import express from 'express';
        export default class App {
          constructor(parts) { this.app = express(); parts.forEach((part) => this.app.use('/api/v1', part.router)); }
        }`,
      'loans.ts': `import { Router } from 'express';
        export default class Loans { router = Router(); constructor() { this.router.post('/loans', create); } }`,
    };
    expect(await verdictOn(files)).toBe('found');
  });
});
