// Gin and net/http, and the routers that are written like them: Echo, chi, gorilla/mux and Fiber.
import { HTTP_METHODS } from '../../roles/contract.js';
import { anyOf } from '../any-of.js';
import type { Framework, Site } from '../program/program.js';
import { Closure, ListValue, Opaque, originOf, Text, textsOf, type Value } from '../program/values.js';
import { HOLE } from '../syntax/literals.js';
import { methodsTestedBy } from './handlers.js';
import { ANY_METHOD, methodsIn, only, Router, type Routing } from './routing.js';

const APPLICATION = anyOf([
  /(?:^|\/)gin\.(?:Default|New)$/,
  /(?:^|\/)(?:http\.NewServeMux|mux\.NewRouter)$/,
  /(?:^|\/)(?:echo|fiber)(?:\/v\d+)?\.New$/,
]);
const ROUTER = /(?:^|\/)chi(?:\/v\d+)?\.New(?:Router|Mux)$/;
const SURELY_ROUTING = [...HTTP_METHODS, 'Any', 'Handle', 'HandleFunc', 'Group'];
const MOST_CANDIDATES = 50;

export function goFrameworks(routing: Routing): Framework {
  const { program } = routing;
  const defaultMux = routing.router(true);
  /** gorilla's routes, which later calls narrow. */
  const endpoints = new Set<Router>();

  function endpoint(parent: Router, path: Value | undefined): Router {
    const router = routing.child(parent, path);
    if (endpoints.has(parent)) router.methods = parent.methods;
    endpoints.add(router);
    return router;
  }

  /** A pattern is `[METHOD ][host]/path`, and one that ends in a slash takes all that is under it. */
  function handle(router: Router, { args: [pattern, handler], place }: Site): Router {
    if (handler instanceof Router) {
      routing.mount(router, handler);
      return router;
    }
    const route = endpoint(router, undefined);
    for (const text of textsOf(pattern)) {
      const [, method, path = ''] = /^(?:(\S+)[ \t]+)?(?:[\w.-]+(?=\/))?(.*)$/s.exec(text) ?? [];
      const methods = method ? methodsIn(new Text([method])) : methodsTestedBy(handler);
      routing.add(route, new Text([path]), methods, place);
      if (path.endsWith('/')) routing.add(route, new Text([`${path}*`]), methods, place);
    }
    return route;
  }

  function onRouter(router: Router, site: Site): Value {
    const { name, args, place } = site;
    const [first, second] = args;
    if (HTTP_METHODS.includes(name.toUpperCase())) return routing.add(router, first, only(name), place);
    if (name === 'Any' || name === 'All') return routing.add(router, first, ANY_METHOD, place);
    if (/^(?:Handle|Handler|HandlerFunc|Match|Add|Method|MethodFunc)$/.test(name) && args.length > 2)
      return routing.add(router, second, methodsIn(first), place);
    if (name === 'Handle' || name === 'HandleFunc') return handle(router, site);
    if (name === 'Group' || name === 'Route') {
      const group = routing.child(router, first instanceof Closure ? undefined : first);
      const body = name === 'Route' ? second : first;
      if (body instanceof Closure) program.invoke(body, [group]);
      return group;
    }
    if (name === 'Mount' && second instanceof Router) routing.mount(router, second, first);
    else if (name === 'Mount') routing.mountUnknown(first);
    else if (name === 'PathPrefix' || name === 'Path') return endpoint(router, first);
    else if (name === 'Subrouter') return Object.assign(routing.child(router, undefined), { methods: router.methods });
    else if (name === 'Methods') {
      const narrowed = endpoints.has(router) ? router : endpoint(router, undefined);
      narrowed.methods = methodsIn(new ListValue([...args]));
      return narrowed;
    } else if (name === 'Handler' || name === 'HandlerFunc') {
      if (first instanceof Router) for (const { parent } of router.mounts) routing.mount(parent, first);
      else if (first) routing.add(router, undefined, methodsTestedBy(first), place);
    }
    return router;
  }

  function stripPrefix({ args: [prefix, handler] }: Site): Value {
    const stripped = routing.router(false);
    if (handler instanceof Router) routing.mount(stripped, handler, prefix);
    else if (!(handler instanceof Opaque && handler.name.includes('FileServer'))) routing.mountUnknown(prefix);
    return stripped;
  }

  /** A method of a value whose type was not followed is any method of that name. */
  function passOn({ name, args }: Site): undefined {
    const candidates = program.methodsNamed(name);
    const blur = (arg: Value): Value => (arg instanceof Router ? routing.child(arg, new Text([HOLE])) : arg);
    if (candidates.length > MOST_CANDIDATES) return;
    for (const method of candidates) program.invoke(method, candidates.length === 1 ? args : args.map(blur));
  }

  return {
    call(site) {
      const { receiver, receiverName, callee, name, args } = site;
      const origin = originOf(callee);
      if (APPLICATION.test(origin)) return routing.router(true);
      if (ROUTER.test(origin)) return routing.router(false);
      if (/^(?:net\/)?http\.StripPrefix$/.test(origin)) return stripPrefix(site);
      if (/^(?:net\/)?http\.(?:DefaultServeMux\.)?Handle(?:Func)?$/.test(origin)) return handle(defaultMux, site);
      const router = routing.known(receiver);
      if (router) return onRouter(router, site);
      if (!receiver) return undefined;
      const isPath = args
        .slice(0, 2)
        .some((arg) => arg instanceof Text && /^(?:[A-Z]+ +)?\//.test(arg.options[0] ?? ''));
      const isNamedSo = /^(?:r|e|g|app|api|v\d|\w*(?:[rR]outer|[mM]ux|[gG]roup|[eE]ngine))$/.test(receiverName);
      const mayRoute = /^(?:Get|Post|Put|Patch|Delete|Route|Mount|Method)$/.test(name)
        ? args.length > 1
        : name === 'PathPrefix';
      const isRouting = SURELY_ROUTING.includes(name)
        ? isPath || (isNamedSo && name !== 'Handle') || (HTTP_METHODS.includes(name) && args.length > 1)
        : mayRoute && isPath && isNamedSo;
      if (isRouting && !/client/i.test(receiverName)) return onRouter(routing.assume(receiver), site);
      return args.some((arg) => arg instanceof Router) ? passOn(site) : undefined;
    },
  };
}
