// Express, Fastify and Koa, and the routers that copy them.
import { absolutePath, isWithin, parentOf, relativePath } from '../../model/paths.js';
import { anyOf } from '../any-of.js';
import { Modules } from '../program/modules.js';
import type { Framework, Site } from '../program/program.js';
import {
  Closure,
  CodeScope,
  itemsOf,
  ListValue,
  Opaque,
  option,
  originOf,
  Text,
  textsOf,
  type Value,
} from '../program/values.js';
import { HOLE } from '../syntax/literals.js';
import { lastName } from '../syntax/tree.js';
import { ANY_METHOD, methodsIn, only, type Router, type Routing } from './routing.js';

const APPLICATION = /^(?:express|fastify(?:\.[fF]astify)?|Fastify|[kK]oa|hono\.Hono|restify\.createServer)$/;
const ROUTER = anyOf([
  /^(?:express\.|Koa)?Router$/,
  /^express-promise-router$/,
  /^(?:@koa\/|koa-)router(?:\.Router)?$/,
]);
const VERB = /^(?:get|post|put|patch|delete|del|head|options|all)$/;
const ROUTER_NAME = /(?:app|router|routes?|server|fastify|instance)$|^(?:r|v\d+)$/i;
const CLIENT_PACKAGE = /axios|superagent|supertest|^(?:ky|got|msw|nock|cy|\$|jquery)\b/;
const CLIENT = anyOf([CLIENT_PACKAGE, /fetch|client|request|http\b/], 'i');
const STORE = /cache|stor(?:e|age)|redis|queue|registry|\b(?:db|kv|lru|map)\b/i;
const REQUEST = /^_*(?:req|request|ctx|context|c|event)?$/i;

/** `put(key, callback)` looks like a route. A callback that takes a request is one, whatever it is given to. */
function mayStore(origin: string, receiverName: string, callback: Value | undefined): boolean {
  if (!(callback instanceof Closure)) return false;
  const [first] = callback.node.parameters;
  if (first && REQUEST.test(lastName(first.target))) return false;
  const isFromElsewhere = origin !== receiverName && !origin.startsWith('.');
  return isFromElsewhere || STORE.test(receiverName);
}

function isPath(value: Value | undefined): boolean {
  return itemsOf(value).some(
    (item) => item instanceof Text && item.options.some((text) => /^(?:[/*]|\0+\/)/.test(text)),
  );
}

/** The prefix among a Fastify plugin's options. Options that cannot be read stand for an unknown one. */
function prefixIn(options: Value | undefined): Value | undefined {
  return options instanceof CodeScope ? options.get('prefix') : options;
}

export function nodeFrameworks(routing: Routing): Framework {
  const { program } = routing;
  /** Those from `route(path)`, whose verbs take no path. */
  const endpoints = new Set<Router>();

  function declare(router: Router, { name, args, place }: Site, doubtful = false): Router {
    const methods = name === 'all' || !VERB.test(name) ? ANY_METHOD : only(name === 'del' ? 'delete' : name);
    if (endpoints.has(router)) return routing.add(router, undefined, methods, place);
    // Koa may name a route before its path.
    const path = args.length > 2 && args[1] instanceof Text && !isPath(args[0]) ? args[1] : args[0];
    return args.length < 2 ? router : routing.add(router, path, methods, place, doubtful);
  }

  function use(parent: Router, { args }: Site): void {
    const [first] = args;
    const prefix = itemsOf(first)[0] instanceof Text ? first : undefined;
    // A first argument that cannot be told is middleware, or a prefix from a setting.
    const mayBePrefix =
      first instanceof Opaque && args.length > 1 && (!first.name.endsWith('()') || /config|env|path/i.test(first.name));
    for (const arg of args.flatMap(itemsOf)) {
      const child = routing.known(Modules.defaultOf(arg));
      if (child) routing.mount(parent, child, mayBePrefix ? new Text(['', HOLE]) : prefix);
      else if (prefix && arg === args.at(-1) && arg instanceof Opaque && !arg.name.endsWith('()'))
        routing.mountUnknown(prefix);
    }
  }

  function plugIn(parent: Router, plugin: Value | undefined, options: Value | undefined): void {
    const closure = plugin && Modules.defaultOf(plugin);
    if (!(closure instanceof Closure)) return;
    const isShared = closure.annotations.some(({ name }) => name.startsWith('fastify-plugin'));
    program.invoke(closure, [isShared ? parent : routing.child(parent, prefixIn(options)), options ?? new Opaque()]);
  }

  /** @fastify/autoload gives each plugin in a folder the prefix of its subfolder. */
  function autoload(parent: Router, site: Site): void {
    const written = textsOf(option(site, 'dir'))[0]?.split(HOLE).at(-1) ?? '';
    const folder = absolutePath(parentOf(site.file.path), `./${written}`);
    const base = routing.child(parent, prefixIn(option(site, 'options')));
    for (const file of written ? program.modules.files : []) {
      if (!isWithin(folder, file.path)) continue;
      const module = program.modules.import(file, `./${relativePath(parentOf(file.path), file.path)}`);
      const inFolder = relativePath(folder, parentOf(file.path))
        .replace(/^\.$/, '')
        .replace(/(^|\/)_/g, '$1:');
      const own =
        file.text.includes('autoPrefix') || file.text.includes('prefixOverride') || option(site, 'dirNameRoutePrefix');
      plugIn(routing.child(base, new Text([own ? HOLE : inFolder])), module, undefined);
    }
  }

  function onRouter(router: Router, site: Site): Value {
    const { name, args, place } = site;
    const [first, second] = args;
    if (VERB.test(name) || name.includes(HOLE) || name === '') return declare(router, site);
    if (name === 'use' || (name === 'route' && second)) use(router, site);
    else if (name === 'prefix') router.prefix = first;
    else if (name === 'basePath') return routing.child(router, first);
    else if (name === 'register' && first instanceof Opaque && /autoload/.test(first.name)) autoload(router, site);
    else if (name === 'register' && isPath(first)) routing.add(router, first, methodsIn(second), place);
    else if (name === 'register') plugIn(router, first, second);
    else if (name === 'route' && (first instanceof Text || first instanceof Opaque || isPath(first))) {
      const endpoint = routing.child(router, first);
      endpoints.add(endpoint);
      // An unknown argument may as well be Fastify's whole definition of a route.
      return first instanceof Opaque && !/express|Router/.test(site.file.text)
        ? routing.add(endpoint, undefined, ANY_METHOD, place)
        : endpoint;
    } else if (name === 'route') {
      for (const each of itemsOf(first))
        if (each instanceof CodeScope)
          routing.add(
            router,
            each.get('url') ?? each.get('path') ?? new Opaque(),
            methodsIn(each.get('method')),
            place,
          );
    }
    return router;
  }

  /** A parameter or a package's object is a router when it is used as one. */
  function onUnknown(receiver: Value, site: Site): Value | undefined {
    const { name, args, receiverName } = site;
    const origin = originOf(receiver);
    const isNamedSo = ROUTER_NAME.test(receiverName);
    // `clientRouter` is a router, and `instance` is none when axios made it.
    if ((origin !== receiverName && CLIENT.test(origin)) || (!isNamedSo && CLIENT.test(receiverName))) return undefined;
    const isUsedAsRouter =
      (name === 'prefix' && isNamedSo) ||
      (name === 'use' && args.some((arg) => routing.known(arg))) ||
      (name === 'register' && (isNamedSo || option(site, 'prefix'))) ||
      (name === 'route' && (isPath(args[0]) || option(site, 'method') || args[0] instanceof ListValue));
    if (isUsedAsRouter) return onRouter(routing.assume(receiver), site);
    if (!VERB.test(name) || args.length < 2) return undefined;
    const last = args.at(-1);
    const hasHandler = last instanceof Closure || (last instanceof CodeScope && last.get('handler') !== undefined);
    // With neither path nor handler to go by, only the plainest names will do.
    const isPlainRoute = /(?:app|router|fastify)$/i.test(receiverName) && site.result === 'dropped';
    if (!isPath(args[0]) && !(isNamedSo && hasHandler) && !isPlainRoute) return undefined;
    if (isNamedSo || (hasHandler && !mayStore(origin, receiverName, last)))
      return declare(routing.assume(receiver), site);
    const mayBeHandler =
      hasHandler ||
      (last instanceof Opaque && (site.result === 'dropped' || (!site.result && last.name.includes('.'))));
    if (mayBeHandler && !textsOf(args[0])[0]?.startsWith(HOLE)) declare(routing.router(false), site, true);
    return undefined;
  }

  return {
    call(site) {
      const { receiver, callee, args } = site;
      const router = routing.known(receiver);
      if (router) return onRouter(router, site);
      const origin = originOf(callee);
      if (APPLICATION.test(origin)) return routing.router(true);
      if (ROUTER.test(origin)) return routing.router(false, option(site, 'prefix'));
      if (origin === 'koa-mount' || origin === 'koa-compose') {
        const wrapper = routing.router(false);
        use(wrapper, site);
        return wrapper;
      }
      return receiver && args.length > 0 && !(receiver instanceof Text) ? onUnknown(receiver, site) : undefined;
    },
  };
}
