import { append } from '../../model/collections.js';
import type { Framework, Site } from '../program/program.js';
import { CodeScope, concat, itemsOf, Opaque, option, Text, textsOf, type Value } from '../program/values.js';
import { HOLE } from '../syntax/literals.js';
import { annotationOf, basesOf, type Controller, methodsOf } from './controllers.js';
import { ANY_METHOD, only, type Router, type Routing } from './routing.js';
import { PerApplication } from './settings.js';

const MAPPING = /^(?:Get|Post|Put|Patch|Delete|Head|Options|All|Sse)$/;

export function nest(routing: Routing): Framework {
  const controllers: Controller[] = [];
  const globalPrefixes = new PerApplication();
  const versionPrefixes = new PerApplication();
  const defaultVersions = new PerApplication();
  const moduleRoutes: Value[] = [];
  /** What `RouterModule.register` puts before each controller's path. */
  const registered = new Map<Value, Text[]>();

  function register(routes: Value | undefined, above: Text, depth: number): void {
    for (const route of depth < 10 ? itemsOf(routes) : []) {
      if (!(route instanceof CodeScope)) continue;
      const isModule = route.kind === 'class';
      const path = isModule ? above : concat([above, route.get('path')], '/');
      const module = isModule ? route : route.get('module');
      const decorator = module instanceof CodeScope ? annotationOf(module, /^Module$/) : undefined;
      for (const controller of itemsOf(decorator && option(decorator, 'controllers')))
        append(registered, controller, path);
      if (!isModule) register(route.get('children'), path, depth + 1);
    }
  }

  function enableVersioning(site: Site): void {
    const type = option(site, 'type');
    if (type instanceof Opaque && !type.name.endsWith('URI')) return;
    const prefix = option(site, 'prefix');
    versionPrefixes.add(
      site.file.path,
      prefix instanceof Opaque && prefix.name === 'false' ? ['/'] : prefix ? textsOf(prefix) : ['v'],
    );
    defaultVersions.add(site.file.path, itemsOf(option(site, 'defaultVersion')).flatMap(versionsIn));
  }

  function versionsIn(value: Value): readonly string[] {
    return value instanceof Opaque && value.name.endsWith('VERSION_NEUTRAL') ? [''] : textsOf(value);
  }

  function versionPath(file: string, version: Value | undefined): Text {
    const versions = version ? itemsOf(version).flatMap(versionsIn) : defaultVersions.at(file);
    return new Text(
      versionPrefixes.at(file).flatMap((prefix) => versions.map((each) => prefix && each && prefix + each)),
    );
  }

  function declare({ type, place }: Controller, inherited: ReadonlySet<Value>): void {
    const decorator = annotationOf(type, /^(?:Json)?Controller$/);
    // With none, the class may have one of the project's own making, whose path is not known.
    if (decorator ? !type.annotations.includes(decorator) : inherited.has(type)) return;
    const first = decorator ? decorator.args[0] : new Text(['', HOLE]);
    const own = first instanceof CodeScope ? first.get('path') : first;
    const inModule = new Text(registered.get(type)?.flatMap(textsOf) ?? ['']);
    // The same decorators from another package are mounted in ways that are not followed.
    const isNest = type.file.text.includes('@nestjs') || !/\bimport\b/.test(type.file.text);
    const routerFor = (version: Value | undefined): Router =>
      routing.router(
        isNest,
        concat([new Text(globalPrefixes.at(place.file)), versionPath(place.file, version), inModule, own], '/'),
      );
    const router = routerFor(decorator && option(decorator, 'version'));
    if (decorator && (annotationOf(type, /^Crud$/) || type.hasUnseenBase()))
      routing.add(router, new Text([HOLE]), ANY_METHOD, place);
    for (const { annotations } of methodsOf(type)) {
      const version = annotations.find(({ name }) => name === 'Version')?.args[0];
      for (const { name, args, place: at } of annotations.filter((each) => MAPPING.test(each.name)))
        routing.add(
          version ? routerFor(version) : router,
          args[0],
          name === 'All' ? ANY_METHOD : only(name === 'Sse' ? 'get' : name),
          at,
        );
    }
  }

  return {
    call(site) {
      const { name, args, file, receiverName } = site;
      if (name === 'setGlobalPrefix')
        globalPrefixes.add(file.path, [...textsOf(args[0]), ...(option(site, 'exclude') ? [''] : [])]);
      else if (name === 'enableVersioning') enableVersioning(site);
      else if (receiverName === 'RouterModule' && args[0]) moduleRoutes.push(args[0]);
      return undefined;
    },
    isHandler: ({ annotations }) => annotations.some(({ name }) => MAPPING.test(name)),
    defined(type, place) {
      if ([type, ...type.methods].some(({ annotations }) => annotations.length > 0)) controllers.push({ type, place });
    },
    finish() {
      for (const routes of moduleRoutes) register(routes, new Text(['']), 0);
      const inherited = basesOf(controllers);
      for (const controller of controllers) declare(controller, inherited);
    },
  };
}
