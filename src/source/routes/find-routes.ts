import { anyOf } from '../any-of.js';
import type { CodeFile } from '../code-files.js';
import type { CodePlace } from '../evidence/facts.js';
import { Interpreter } from '../program/interpreter.js';
import type { Framework } from '../program/program.js';
import { Opaque } from '../program/values.js';
import type { CodeLanguage } from '../syntax/languages.js';
import { django } from './django.js';
import { fileRoutes } from './file-routes.js';
import { flaskAndFastApi } from './flask.js';
import { goFrameworks } from './go.js';
import { nest } from './nest.js';
import { nodeFrameworks } from './node.js';
import { ANY_METHOD, type Route, Router, Routing } from './routing.js';
import { spring } from './spring.js';

/** Only files with one of these are parsed, and whatever they use. */
const MAY_ROUTE: Readonly<Partial<Record<CodeLanguage, RegExp>>> = {
  js: anyOf(
    [
      /\b(?:express|fastify|koa|hono|restify)\b|Router|\.listen\(/,
      /Controller\s*\(|@(?:Get|Post|Put|Patch|Delete|All)\(|setGlobalPrefix|enableVersioning/,
      /(?:app|routes?|server|instance)\s*(?:\.\s*(?:get|post|put|patch|del|delete|all|use|route|register)\b|\[)/,
      /\.(?:get|post|put|patch|delete|all|route)\s*(?:<|\(\s*['"`]\/)/,
    ],
    'i',
  ),
  python: anyOf(
    [
      /flask|fastapi|quart|starlette|ninja|urlpatterns|ROOT_URLCONF/,
      /Router|Blueprint|add_(?:url_rule|resource|api_route)/,
      /@[\w.]{1,80}\.(?:get|post|put|patch|delete|route|api_route)\(/,
    ],
    'i',
  ),
  java: anyOf([
    /Controller\b|Mapping\b|@RepositoryRestResource|@Path\b|addPathPrefix/,
    /RouterFunction|\b(?:coR|r)outer\s*\{|[jJ]avalin|vertx/,
  ]),
  go: anyOf([
    /\b(?:gin|echo|chi|mux|fiber)\.|ServeMux|StripPrefix/,
    /\.(?:Handle|HandleFunc|Group|GET|POST|PUT|PATCH|DELETE)\(/,
  ]),
};

/** A router that went where it was not followed may hold any route. */
function lostRouters(routing: Routing): Framework {
  return {
    lost(args, { scope }) {
      const place = { file: scope.file.path, line: 1 };
      for (const arg of args) if (arg instanceof Router) routing.add(arg, new Opaque(), ANY_METHOD, place);
    },
  };
}

export interface FoundRoutes {
  routes: readonly Route[];
  explainedPaths: readonly string[];
  /** Code that may declare routes, and was not understood. */
  unparsed: readonly CodePlace[];
}

function routesIn(
  language: CodeLanguage,
  files: readonly CodeFile[],
  frameworks: readonly ((routing: Routing) => Framework)[],
): FoundRoutes {
  const source = files.filter((file) => file.use === 'source' && file.language === language);
  const program = new Interpreter(source);
  const routing = new Routing(program);
  program.runAll(
    source.filter(({ text }) => MAY_ROUTE[language]?.test(text)),
    [...frameworks, lostRouters].map((make) => make(routing)),
  );
  return { routes: routing.routes(), explainedPaths: routing.explainedPaths(), unparsed: program.unparsed };
}

export function findRoutes(files: readonly CodeFile[]): FoundRoutes {
  const settings = files.filter(({ use }) => use === 'settings');
  const found = [
    routesIn('js', files, [nest, nodeFrameworks, fileRoutes]),
    routesIn('python', files, [django, flaskAndFastApi]),
    routesIn('java', files, [(routing) => spring(routing, settings)]),
    routesIn('go', files, [goFrameworks]),
  ];
  return {
    routes: found.flatMap(({ routes }) => routes),
    explainedPaths: found.flatMap(({ explainedPaths }) => explainedPaths),
    unparsed: found.flatMap(({ unparsed }) => unparsed),
  };
}
