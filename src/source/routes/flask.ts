// Flask with its REST extensions, FastAPI and Django Ninja: routers whose methods are decorators.
import type { Framework, Site } from '../program/program.js';
import { Closure, CodeScope, ListValue, Opaque, originOf, Text, textsOf, type Value } from '../program/values.js';
import { HOLE } from '../syntax/literals.js';
import { methodsOfView, View } from './python-views.js';
import { methodsIn, only, type Router, type Routing } from './routing.js';

const APPLICATION = /^(?:Flask|Quart|FastAPI|Starlette|APIFlask)$/;
const VERB = /^(?:get|post|put|patch|delete|head|options)$/;
const ROUTE = /^(?:route|api_route|add_url_rule|add_api_route|add_route)$/;
const ROUTER_NAME = /(?:app|bp|blueprint|router)$/i;
const MOUNT = /^(?:register_blueprint|include_router|add_namespace)$/;

export function flaskAndFastApi(routing: Routing): Framework {
  const handlers = new Set<Value | undefined>();

  function create({ name, args, named, callee }: Site): Router | undefined {
    const prefix = named.get('url_prefix') ?? named.get('prefix');
    const origin = originOf(callee);
    // The root path is added by a proxy, and contracts are written with it as often as without.
    if (APPLICATION.test(name)) return routing.router(true, new Text(['', ...textsOf(named.get('root_path'))]));
    if (/^(?:API)?Blueprint$|^APIRouter$/.test(name) || /^ninja\.(?:Router|NinjaAPI)$/.test(origin))
      return routing.router(false, prefix);
    if (name === 'Namespace' && /^flask/.test(origin)) return routing.router(false, named.get('path') ?? args[0]);
    if (name !== 'Api' || !/^flask|^Api$/.test(origin)) return undefined;
    const parent = routing.known(args[0] ?? named.get('app'));
    const api = routing.router(false, prefix);
    if (parent) routing.mount(parent, api);
    return api;
  }

  function declare(router: Router, { name, args, named, place }: Site): Router {
    const path = named.get('path') ?? named.get('rule') ?? args[0];
    const view = named.get('view_func') ?? args.at(-1);
    handlers.add(view);
    const listed = named.get('methods');
    if (VERB.test(name)) return routing.add(router, path, only(name), place);
    if (listed) return routing.add(router, path, methodsIn(listed), place);
    return routing.add(router, path, view instanceof Closure ? only('GET') : methodsOfView(view), place);
  }

  function onRouter(router: Router, site: Site): Value | undefined {
    const { name, args, named, place, decorates } = site;
    const [first, second] = args;
    const prefix = named.get('url_prefix') ?? named.get('prefix') ?? named.get('path');
    if (ROUTE.test(name) || (VERB.test(name) && (decorates || textsOf(first)[0]?.startsWith('/'))))
      return declare(router, site);
    if (name === 'add_resource') return routing.add(router, new ListValue(args.slice(1)), methodsOfView(first), place);
    if (name === 'namespace') return routing.child(router, prefix ?? first);
    if (name === 'init_app' && first) routing.mount(routing.assume(first), router);
    else if (MOUNT.test(name)) {
      const child = routing.known(first ?? named.get('router') ?? named.get('blueprint'));
      const at = prefix ?? (name === 'add_namespace' ? second : undefined);
      if (child) routing.mount(router, child, at, at !== undefined && name !== 'include_router');
    } else if (name === 'mount' || name === 'add_router') {
      const child = routing.known(second ?? named.get('app') ?? named.get('router'));
      if (child) routing.mount(router, child, prefix ?? first);
      else if (!(second instanceof Opaque && second.name.endsWith('()'))) routing.mountUnknown(prefix ?? first);
    } else return undefined;
    return router;
  }

  return {
    isHandler: (closure) => handlers.has(closure),
    call(site) {
      const { receiver, name, args, named, decorates } = site;
      if (name === 'as_view') {
        const actions = args[0] instanceof CodeScope ? only(...args[0].names.keys()) : undefined;
        return new View(actions ?? methodsOfView(receiver instanceof CodeScope ? receiver : undefined));
      }
      const router = routing.known(receiver);
      if (router) return onRouter(router, site);
      const made = create(site);
      if (made || !receiver || receiver instanceof Text) return made;
      const [path = HOLE] = textsOf(named.get('path') ?? args[0]);
      const isRoute = decorates
        ? (VERB.test(name) || ROUTE.test(name)) && (/^(?:\/|$)/.test(path) || ROUTER_NAME.test(site.receiverName))
        : /^add_(?:url_rule|api_route|resource)$/.test(name);
      return isRoute || MOUNT.test(name) ? onRouter(routing.assume(receiver), site) : undefined;
    },
  };
}
