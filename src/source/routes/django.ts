// Django's URL patterns, and the routers of Django REST framework.
import type { CodeFile } from '../code-files.js';
import type { CodePlace } from '../evidence/facts.js';
import type { Framework, Site } from '../program/program.js';
import {
  CodeScope,
  concat,
  itemsOf,
  ListValue,
  Opaque,
  originOf,
  Text,
  textsOf,
  type Value,
} from '../program/values.js';
import { HOLE, pathOfPattern } from '../syntax/literals.js';
import { methodsOf } from './controllers.js';
import { isPlainBase, methodsOfView, outsideBases } from './python-views.js';
import { ANY_METHOD, methodsIn, only, Router, type Routing } from './routing.js';

const ACTIONS = [
  { action: 'list', method: 'GET', path: '', bases: /^(?:ReadOnly)?ModelViewSet$|^ListModelMixin$/ },
  { action: 'create', method: 'POST', path: '', bases: /^ModelViewSet$|^CreateModelMixin$/ },
  { action: 'retrieve', method: 'GET', path: ':pk', bases: /^(?:ReadOnly)?ModelViewSet$|^RetrieveModelMixin$/ },
  { action: 'update', method: 'PUT', path: ':pk', bases: /^ModelViewSet$|^UpdateModelMixin$/ },
  { action: 'partial_update', method: 'PATCH', path: ':pk', bases: /^ModelViewSet$|^UpdateModelMixin$/ },
  { action: 'destroy', method: 'DELETE', path: ':pk', bases: /^ModelViewSet$|^DestroyModelMixin$/ },
];

function fromPattern(value: Value | undefined): Text {
  return new Text(textsOf(value).map(pathOfPattern));
}

export function django(routing: Routing): Framework {
  const { modules } = routing.program;
  const rootModules: { file: CodeFile; name: string }[] = [];

  function mountPatterns(parent: Router, patterns: Value | undefined): void {
    const list = patterns instanceof CodeScope ? patterns.get('urlpatterns') : patterns;
    for (const pattern of itemsOf(list).flatMap(itemsOf)) if (pattern instanceof Router) routing.mount(parent, pattern);
  }

  function include({ args, file, place }: Site): Router {
    const router = routing.router(false);
    const [first] = args;
    const named = first instanceof ListValue && first.items.at(-1) instanceof Text ? first.items[0] : first;
    const patterns = named instanceof Text ? modules.import(file, named.options[0] ?? '') : named;
    // A package's own patterns are not in the source.
    if (patterns instanceof Opaque) routing.add(router, new Text(['*']), ANY_METHOD, place);
    else mountPatterns(router, patterns);
    return router;
  }

  function pattern({ name, args, named, place }: Site): Router {
    const written = args[0] ?? named.get('route');
    const router = routing.router(false, name === 'path' ? written : fromPattern(written));
    const view = args[1] ?? named.get('view');
    if (view instanceof Router || view instanceof ListValue) mountPatterns(router, view);
    else routing.add(router, undefined, methodsOfView(view), place);
    return router;
  }

  function registerViewSet(router: Router, viewSet: Value | undefined, place: CodePlace): void {
    const bases = viewSet instanceof CodeScope ? outsideBases(viewSet) : ['unknown'];
    const isKnown = bases.every((base) => isPlainBase(base) || base.endsWith('ModelViewSet'));
    if (!isKnown) routing.add(router, new Text([HOLE]), ANY_METHOD, place);
    if (!(viewSet instanceof CodeScope)) return;
    const allowed = methodsIn(viewSet.get('http_method_names'));
    for (const { action, method, path, bases: giving } of ACTIONS) {
      if (allowed.only && !allowed.served.includes(method)) continue;
      if (viewSet.get(action) || bases.some((base) => giving.test(base)))
        routing.add(router, new Text([path]), only(method), place);
    }
    const paths = new Map<string, Text>();
    for (const { node, annotations } of methodsOf(viewSet)) {
      for (const { name, named, place: at, receiverName } of annotations) {
        if (name !== 'action') {
          // `@renew.mapping.delete` gives an action another method.
          if (receiverName === 'mapping')
            for (const path of paths.values()) routing.add(router, path, only(name), at, paths.size > 1);
          continue;
        }
        const detail = named.get('detail');
        const own = named.has('url_path') ? fromPattern(named.get('url_path')) : new Text([node.name ?? '']);
        const path = concat([new Text([detail instanceof Opaque && detail.name === 'False' ? '' : ':pk']), own], '/');
        paths.set(node.name ?? '', path);
        routing.add(router, path, named.has('methods') ? methodsIn(named.get('methods')) : only('GET'), at);
      }
    }
  }

  return {
    call(site) {
      const { receiver, callee, name, args, named, place } = site;
      const origin = originOf(callee);
      if (/^(?:django\.[\w.]+\.)?(?:path|re_path|url)$/.test(origin) && args.length + named.size > 1)
        return pattern(site);
      if (/^(?:django\.[\w.]+\.)?include$/.test(origin)) return include(site);
      if (/^(?:Default|Simple)Router$/.test(name)) return routing.router(false);
      if (/^Nested\w+Router$/.test(name) && args[0] instanceof Router)
        return routing.child(args[0], concat([args[1], new Text([':pk'])], '/'));
      if (
        name !== 'register' ||
        !(args[0] instanceof Text) ||
        !(receiver instanceof Router || /router/i.test(site.receiverName))
      )
        return undefined;
      const router = routing.assume(receiver ?? callee);
      registerViewSet(routing.child(router, fromPattern(args[0])), args[1] ?? named.get('viewset'), place);
      return router;
    },
    assigned(name, value, { file }) {
      if (name === 'ROOT_URLCONF') for (const each of textsOf(value)) rootModules.push({ file, name: each });
    },
    finish() {
      for (const { file, name } of rootModules) mountPatterns(routing.router(true), modules.import(file, name));
    },
  };
}
