import { HTTP_METHODS } from '../../roles/contract.js';
import type { CodePlace } from '../evidence/facts.js';
import type { Program } from '../program/program.js';
import { concat, itemsOf, Opaque, Special, Text, type Trial, textsOf, type Value } from '../program/values.js';
import { HOLE } from '../syntax/literals.js';

/** Leads the path of a router that nothing was seen to mount: any prefix may stand here, or none. */
export const UNMOUNTED = '\x01';
const LONGEST_CHAIN = 100;

export interface Methods {
  served: readonly string[];
  /** No other method is served. */
  only: boolean;
}

export const ANY_METHOD: Methods = { served: [], only: false };

export interface Route {
  path: string;
  methods: Methods;
  place: CodePlace;
  /** The call may be a client's request, and no route at all. */
  doubtful?: boolean;
}

interface Mount {
  parent: Router;
  prefix: Value | undefined;
  /** Flask's `url_prefix` at registration overrides the blueprint's. */
  replacesOwn: boolean;
  trial: Trial | undefined;
}

export class Router extends Special {
  readonly mounts: Mount[] = [];
  /** A limit on the methods of all that it holds. */
  methods?: Methods;

  constructor(
    public isRoot: boolean,
    public prefix: Value | undefined,
    readonly trial: Trial | undefined,
  ) {
    super();
  }

  member(name: string): Value {
    return name === 'urls' || name === 'router' ? this : new Opaque(`.${name}`);
  }
}

/** The methods that a value names: `"post"`, `http.MethodPost`, `RequestMethod.POST`, or a list of them. */
export function methodsIn(value: Value | undefined): Methods {
  const names = itemsOf(value).flatMap((item) =>
    item instanceof Opaque ? item.name.replace(/.*\.(?:Method)?/, '') : textsOf(item),
  );
  const served = names.map((name) => name.toUpperCase()).filter((name) => HTTP_METHODS.includes(name));
  return { served, only: served.length > 0 && served.length === names.length };
}

export function only(...served: string[]): Methods {
  return { served: served.map((method) => method.toUpperCase()), only: true };
}

function stands(trial: Trial | undefined): boolean {
  for (let each = trial; each; each = each.outer) if (each.lapsed) return false;
  return true;
}

/** The routers of a project, what is mounted on what, and the routes that each holds. */
export class Routing {
  private readonly routers: Router[] = [];
  private readonly standIns = new Map<Value, Router>();
  private readonly declared: (Omit<Route, 'path'> & {
    router: Router;
    path: Value | undefined;
    trial: Trial | undefined;
  })[] = [];
  private readonly unfollowed: string[] = [''];
  private readonly prefixes = new Map<Router, Text>();

  constructor(readonly program: Program) {}

  router(isRoot: boolean, prefix?: Value): Router {
    const router = new Router(isRoot, prefix, this.program.trial);
    this.routers.push(router);
    return router;
  }

  child(parent: Router, prefix: Value | undefined): Router {
    const child = this.router(false);
    this.mount(parent, child, prefix);
    return child;
  }

  /** The router that a value is, or has been used as. */
  known(value: Value | undefined): Router | undefined {
    return value instanceof Router ? value : value && this.standIns.get(value);
  }

  /** Takes a value for a router, though it was not seen to be made one. */
  assume(value: Value): Router {
    const router = this.known(value) ?? this.router(false);
    if (router !== value) this.standIns.set(value, router);
    return router;
  }

  mount(parent: Router, child: Router, prefix?: Value, replacesOwn = false): void {
    if (parent !== child) child.mounts.push({ parent, prefix, replacesOwn, trial: this.program.trial });
  }

  /** Something that could not be followed is mounted here, and it may be any of the project's applications. */
  mountUnknown(prefix: Value | undefined): void {
    for (const text of textsOf(prefix)) if (this.unfollowed.length < 8) this.unfollowed.push(`${HOLE}/${text}`);
  }

  add(router: Router, path: Value | undefined, methods: Methods, place: CodePlace, doubtful = false): Router {
    this.declared.push({ router, path, methods, place, doubtful, trial: this.program.trial });
    return router;
  }

  private prefixOf(router: Router, depth = 0): Text {
    const known = this.prefixes.get(router);
    if (known) return known;
    // Stands while it is worked out, so that a circle of mounts ends.
    this.prefixes.set(router, new Text([HOLE]));
    if (depth > LONGEST_CHAIN) return new Text([HOLE]);
    const mounted = router.mounts
      .filter(({ trial }) => stands(trial))
      .flatMap(
        ({ parent, prefix, replacesOwn }) =>
          concat([this.prefixOf(parent, depth + 1), prefix, replacesOwn ? undefined : router.prefix], '/').options,
      );
    const alone = new Text(router.isRoot ? this.unfollowed : [UNMOUNTED]);
    const prefix = mounted.length > 0 ? new Text(mounted) : concat([alone, router.prefix], '/');
    this.prefixes.set(router, prefix);
    return prefix;
  }

  /** Every route with its whole path. Ask once all the code has been followed. */
  routes(): Route[] {
    return this.declared
      .filter(({ trial }) => stands(trial))
      .flatMap(({ router, path, methods, place, doubtful }) =>
        textsOf(path).flatMap((own) =>
          this.prefixOf(router).options.map((prefix) => ({
            path: `${prefix}/${own}`,
            methods: router.methods ?? methods,
            place,
            doubtful,
          })),
        ),
      );
  }

  /** The prefixes and the parts of paths that have been accounted for. */
  explainedPaths(): string[] {
    const prefixes = this.routers.flatMap((router) => [
      this.prefixOf(router),
      router.prefix,
      ...router.mounts.map(({ prefix }) => prefix),
    ]);
    return [...prefixes, ...this.declared.map(({ path }) => path)].flatMap(textsOf);
  }
}
