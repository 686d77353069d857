import { describe, expect, it } from 'vitest';
import { verdicts } from '../support/source.js';

const says = async (files, expected) => expect(await verdicts(files, expected)).toEqual(expected);

describe('Express', () => {
  const app = {
    'src/app.ts': `import express from 'express';
      import api from './routes/index.js';
      import { API } from '@/settings';
      const app: Express = express();
      app.use(express.json());
      app.use(\`\${API.base}/v1\`, authenticate, api);
      app.get('*', (req, res) => res.sendFile('index.html'));
      app.all('/ping', (req, res) => res.end());`,
    'src/settings.ts': "export const API = { base: '/api' } as const;",
    'src/routes/index.ts': `import { Router } from 'express';
      export { members } from './members';
      import loans from './loans';
      const router = Router();
      router.use('/loans', loans);
      export default router;`,
    'src/routes/loans.ts': `import express from 'express';
      const router = express.Router();
      router.post('/', validate(schema), controller.create);
      router.route('/:loanId(\\\\d+)').get(controller.show).delete(controller.remove);
      router.get<{ id: string }>(
        ['/:id/renewals', '/:id/fines/:fine?'],
        async (req, res) => { res.json(/['"]/.test(req.path)); },
      );
      // router.put('/:id/return', controller.giveBack);
      /* router.patch('/:id', controller.edit); */
      export default router;`,
    'test/loans.test.ts': "app.post('/api/v1/holds', () => {});",
    'web/client.ts': "await axios.post('/api/v1/fines', { id }); fetch('/api/v1/fines', { method: 'POST' });",
  };

  it('finds routes under prefixes that other files mount', () =>
    says(app, {
      'POST /api/v1/loans': 'found',
      'GET /api/v1/loans/{id}': 'found',
      'DELETE /api/v1/loans/:id/': 'found',
      'GET /api/v1/loans/:id/renewals?page=1': 'found',
      'GET /api/v1/loans/:id/fines': 'found',
    }));

  it('counts no comment, test, client, fallback page, other method or other prefix', () =>
    says(app, {
      'PUT /api/v1/loans/:id/return': 'absent',
      'PATCH /api/v1/loans/:id': 'wrong method',
      'POST /api/v1/holds': 'absent',
      'POST /api/v1/fines': 'absent',
      'POST /api/v2/loans': 'absent',
      'POST /loans': 'absent',
      'GET /api/v1/loans/export': 'absent',
      'GET /ping': 'method?',
    }));

  it('follows CommonJS, tables of routes, factories and classes', () =>
    says(
      {
        'app.js': `const app = require('express')();
          const { Members } = require('./members');
          const table = [{ path: '/loans', route: require('./loans') }, { path: '/books', route: crud() }];
          table.forEach(({ path, route }) => app.use('/api' + path, route));
          for (const name of ['fines', 'holds']) app.get(\`/api/\${name}\`, list);
          app.use('/api', new Members().router);
          require('./admin')(app);
          function crud() { return require('express').Router().delete('/:id', remove); }`,
        'loans.js': "const router = require('express').Router()\nrouter.post('/', create)\nmodule.exports = router",
        'admin.js': "module.exports = function (server) { server.put('/admin/lock', lock); };",
        'members.js': `class Members {
            path = '/members';
            constructor() { this.router = Router(); this.routes(); }
            routes() { this.router.get(\`\${this.path}/:id\`, this.show); }
          }
          exports.Members = Members;`,
      },
      {
        'POST /api/loans': 'found',
        'DELETE /api/books/:id': 'found',
        'GET /api/holds': 'found',
        'GET /api/members/:id': 'found',
        'PUT /admin/lock': 'found',
        'POST /api/books': 'absent',
        'DELETE /api/loans/:id': 'absent',
        'PUT /api/admin/lock': 'absent',
      },
    ));

  it('warns where a prefix comes from a setting, or a router is not seen to be mounted', () =>
    says(
      {
        'app.js': "import loans from './loans.js';\nconst app = express();\napp.use(process.env.PREFIX, loans);",
        'loans.js': "export default Router().post('/loans', create);",
        'holds.js': "export default Router().post('/holds', create).put('/api/holds/:id', edit);",
      },
      {
        'POST /api/loans': 'path?',
        'POST /api/holds': 'path?',
        'PUT /api/holds/:id': 'found',
        'POST /api/fines': 'absent',
      },
    ));

  it('does not let one unmounted router stand for every path', () =>
    says(
      { 'routes/loan.js': "export default Router().post('/', create);" },
      { 'POST /api/loans': 'path?', 'POST /api/fines': 'absent' },
    ));

  it('knows a parameter whose pattern it cannot read', () =>
    says(
      { 'app.js': `express().get(\`/loans/:id(\${UUID})\`, show);` },
      { 'GET /loans/:id': 'found', 'GET /loans/:id/fines': 'absent' },
    ));

  it('does not take a mount point for a route', () =>
    says(
      { 'app.js': "const loans = Router();\n// loans.post('/', create);\nexpress().use('/api/loans', loans);" },
      { 'POST /api/loans': 'absent' },
    ));
});

describe('Fastify', () => {
  const app = {
    'app.ts': `import Fastify from 'fastify';
      import { loanRoutes } from './loans';
      export async function build(): Promise<FastifyInstance> {
        const app = Fastify({ logger: true });
        await app.register(async (api) => { api.register(loanRoutes, { prefix: '/loans' }); }, { prefix: '/api/v1' });
        return app;
      }`,
    'loans.ts': `export const loanRoutes: FastifyPluginAsync = async (f, options): Promise<void> => {
        f.post<{ Body: Loan }>('/', { schema }, async () => ({}));
        f.route({ method: ['PUT', 'PATCH'], url: '/:id', async handler(request, reply) {} });
      };`,
  };

  it('finds routes in nested plugins', () =>
    says(app, { 'POST /api/v1/loans': 'found', 'PATCH /api/v1/loans/:id': 'found' }));

  it('reports those that are not there', () =>
    says(app, {
      'GET /api/v1/loans/:id': 'wrong method',
      'POST /api/v1/holds': 'absent',
      'POST /api/loans': 'absent',
    }));

  it('follows autoload', () =>
    says(
      {
        'app.js': `const path = require('node:path'); const AutoLoad = require('@fastify/autoload');
          module.exports = async function (fastify) {
            fastify.register(AutoLoad, { dir: path.join(__dirname, 'routes'), options: { prefix: '/api' } });
          };`,
        'routes/loans/index.js': "module.exports = async function (fastify) { fastify.post('/', async () => 1); };",
      },
      { 'POST /api/loans': 'found', 'POST /api/holds': 'absent' },
    ));
});

describe('Koa', () => {
  const app = {
    'app.js': `const Koa = require('koa'); const Router = require('@koa/router'); const mount = require('koa-mount');
      const loans = require('./loans');
      const api = new Router({ prefix: '/v1' });
      api.use('/library', loans.routes(), loans.allowedMethods());
      new Koa().use(mount('/api', api.routes()));`,
    'loans.js': `const router = require('koa-router')();
      router.prefix('/loans');
      router.post('/', create).get('loan', '/:id', show).del('/:id', remove);
      module.exports = router;`,
  };

  it('finds routes under each kind of prefix', () =>
    says(app, {
      'POST /api/v1/library/loans': 'found',
      'GET /api/v1/library/loans/:id': 'found',
      'DELETE /api/v1/library/loans/:id': 'found',
    }));

  it('reports those that are not there', () =>
    says(app, { 'PUT /api/v1/library/loans/:id': 'wrong method', 'POST /api/v1/loans': 'absent' }));
});

describe('NestJS', () => {
  const app = {
    'src/main.ts': `async function bootstrap() {
        const app = await NestFactory.create(AppModule);
        app.setGlobalPrefix('api');
        app.enableVersioning({ type: VersioningType.URI, defaultVersion: '1' });
      }`,
    'src/loans.controller.ts': `import { Controller, Get, Post } from '@nestjs/common';
      @ApiTags('loans')
      @Controller('loans')
      export class LoansController {
        constructor(private readonly loans: LoansService) {}
        @Post()
        @HttpCode(201)
        async create(@Body() dto: CreateLoan): Promise<{ id: string }> { return this.loans.create(dto); }
        @Version('2')
        @Get(':id')
        show(@Param('id') id: string) {}
        // @Delete(':id')
        remove() {}
      }`,
    'src/admin.module.ts': `import { Module } from '@nestjs/common';
      @Controller({ path: 'fines' }) export class Fines { @Put(':id') waive() {} }
      @Module({ controllers: [Fines] }) export class AdminModule {}
      @Module({ imports: [RouterModule.register([{ path: 'admin', module: AdminModule }])] }) export class AppModule {}`,
  };

  it('finds routes under the global prefix, a version and a module', () =>
    says(app, {
      'POST /api/v1/loans': 'found',
      'GET /api/v2/loans/{id}': 'found',
      'PUT /api/v1/admin/fines/:id': 'found',
    }));

  it('reports those that are not there', () =>
    says(app, { 'GET /api/v1/loans': 'wrong method', 'DELETE /api/v1/loans/:id': 'absent', 'POST /loans': 'absent' }));
});

describe('Next.js', () => {
  const app = {
    'src/app/(shop)/api/loans/route.ts': 'export async function POST(request: Request) {}\n// export function GET() {}',
    'src/app/api/loans/[id]/route.ts':
      'const handler = withAuth(() => {});\nexport { handler as PUT };\nexport const DELETE = handler;',
    'src/app/api/tests/route.ts': 'export function GET() {}',
    'src/app/api/auth/[...all]/route.ts': 'export const { GET, POST } = handlers;',
    'pages/api/holds/index.js':
      "export default function (req, res) { if (req.method !== 'POST') return res.status(405).end(); }",
    'pages/api/fines.js': 'export default function handler(req, res) { res.json([]); }',
  };

  it('finds route files', () =>
    says(app, {
      'POST /api/loans': 'found',
      'PUT /api/loans/:id': 'found',
      'DELETE /api/loans/:id': 'found',
      'GET /api/tests': 'found',
      'POST /api/holds': 'found',
    }));

  it('reports those that are not there, and warns of those that may be', () =>
    says(app, {
      'GET /api/loans': 'wrong method',
      'GET /api/holds': 'wrong method',
      'GET /api/books': 'absent',
      'GET /api/fines': 'method?',
      'POST /api/auth/login': 'path?',
    }));

  it('reads the route files of SvelteKit and Nuxt too', () =>
    says(
      {
        'src/routes/api/loans/+server.ts': 'export const POST = () => {};',
        'server/api/holds/[id].put.ts': 'export default defineEventHandler(() => {});',
      },
      { 'POST /api/loans': 'found', 'PUT /api/holds/:id': 'found', 'GET /api/holds/:id': 'wrong method' },
    ));
});
