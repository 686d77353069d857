import { HTTP_METHODS } from '../../roles/contract.js';
import { anyOf } from '../any-of.js';
import { Closure, CodeScope, Opaque, Special, type Value } from '../program/values.js';
import { methodsTestedBy } from './handlers.js';
import { ANY_METHOD, type Methods, methodsIn, only } from './routing.js';

/** What `as_view()` gives. */
export class View extends Special {
  constructor(readonly methods: Methods) {
    super();
  }

  member(): Value {
    return new Opaque();
  }
}

const PLAIN_BASES = anyOf([
  /^(?:object|\w+Mixin)$/,
  /^(?:Method|API|GenericAPI)?View$/,
  /^(?:(?:Generic)?ViewSet|Resource|HTTPEndpoint)$/,
]);
const DJANGO_VIEWS: Readonly<Record<string, string>> = {
  TemplateView: 'GET',
  ListView: 'GET',
  DetailView: 'GET',
  FormView: 'GET POST PUT',
  CreateView: 'GET POST PUT',
  UpdateView: 'GET POST PUT',
  DeleteView: 'GET POST DELETE',
};
const API_VIEW_PARTS: Readonly<Record<string, string>> = {
  List: 'GET',
  Create: 'POST',
  Retrieve: 'GET',
  Update: 'PUT PATCH',
  Destroy: 'DELETE',
};

/** The names of a class's bases that come from packages. */
export function outsideBases(type: CodeScope): string[] {
  return type.lineage().flatMap((base) => (base instanceof Opaque ? base.name.replace(/.*\./, '') : []));
}

export function isPlainBase(name: string): boolean {
  return PLAIN_BASES.test(name);
}

function methodsOfBase(name: string): string[] | undefined {
  if (isPlainBase(name)) return [];
  const parts = /^((?:List|Create|Retrieve|Update|Destroy)+)APIView$/.exec(name)?.[1]?.split(/(?=[A-Z])/);
  if (parts) return parts.flatMap((part) => API_VIEW_PARTS[part]?.split(' ') ?? []);
  return Object.hasOwn(DJANGO_VIEWS, name) ? DJANGO_VIEWS[name]?.split(' ') : undefined;
}

/** The methods that a view serves: a class by its members and bases, a function by its decorators or its tests. */
export function methodsOfView(view: Value | undefined): Methods {
  if (view instanceof View) return view.methods;
  if (view instanceof CodeScope) {
    const inherited = outsideBases(view).map(methodsOfBase);
    const own = HTTP_METHODS.filter((method) => view.get(method.toLowerCase()));
    const served = [...own, ...inherited.flatMap((methods) => methods ?? [])];
    const dispatches = view.get('dispatch') ?? view.get('dispatch_request');
    return { served, only: !inherited.includes(undefined) && !(dispatches && served.length === 0) };
  }
  if (!(view instanceof Closure)) return ANY_METHOD;
  for (const { name, args, named } of view.annotations) {
    const required = /require_(GET|POST|safe)$/.exec(name)?.[1];
    if (required) return only(required === 'safe' ? 'GET' : required);
    const listed = args[0] ?? named.get('http_method_names') ?? named.get('request_method_list');
    if (/(?:require_http_methods|api_view)$/.test(name)) return listed ? methodsIn(listed) : only('GET');
  }
  return methodsTestedBy(view);
}
