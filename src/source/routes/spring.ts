// Spring's annotations and router functions, and JAX-RS.
import { HTTP_METHODS } from '../../roles/contract.js';
import type { CodeFile } from '../code-files.js';
import type { Framework } from '../program/program.js';
import { type Annotation, type Closure, concat, Text, textsOf, type Value } from '../program/values.js';
import { HOLE } from '../syntax/literals.js';
import { annotationOf, basesOf, type Controller, methodsOf } from './controllers.js';
import { ANY_METHOD, type Methods, methodsIn, only, type Routing } from './routing.js';
import { PerApplication } from './settings.js';

// Teams compose their own, such as AnonymousGetMapping.
const MAPPING = /(Get|Post|Put|Patch|Delete|Request)(?:Mapping|Exchange)$/;
const PREFIX_SETTING = /context-?[pP]ath|servlet\.path|webflux\.base-path|^ +base-path/.source;
const SETTING_VALUE = /[ \t]*[:=][ \t]*["']?([^\s"'#]+)/.source;
const CONTEXT_PATH = new RegExp(`^[^#\\n]{0,80}?(?:${PREFIX_SETTING})${SETTING_VALUE}`, 'gm');

/** A `${property}` is its default, or anything. */
function withProperties(texts: readonly string[]): string[] {
  const filled = (text: string, fill: (fallback: string | undefined) => string): string =>
    text.replace(/\\?\$\{[^{}:]{0,200}(?::([^{}]{0,200}))?\}/g, (_, fallback) => fill(fallback));
  return texts.flatMap((text) => [filled(text, (fallback) => fallback ?? HOLE), filled(text, () => HOLE)]);
}

function pathOf(annotation: Annotation | undefined): Value {
  const written = annotation && (annotation.named.get('value') ?? annotation.named.get('path') ?? annotation.args[0]);
  const texts = textsOf(written);
  return new Text(texts.length > 0 ? withProperties(texts) : ['']);
}

export function spring(routing: Routing, settings: readonly CodeFile[]): Framework {
  const classes: Controller[] = [];
  const contextPaths = new PerApplication();
  const addedPrefixes = new PerApplication();
  // Contracts are written with the context path as often as without.
  for (const { path, text } of settings)
    for (const [, value = ''] of text.matchAll(CONTEXT_PATH)) contextPaths.add(path, ['', ...withProperties([value])]);

  const composed = new Set(
    routing.program.modules.files.flatMap(
      ({ text }) => (text.includes('@RequestMapping') && /@interface (\w+)/.exec(text)?.[1]) || [],
    ),
  );

  function mappingsOf({ annotations }: Closure, usual: Methods): [Annotation, Value, Methods][] {
    return annotations.flatMap((each): [Annotation, Value, Methods][] => {
      const verb = MAPPING.exec(each.name)?.[1];
      if (verb === 'Request')
        return [[each, pathOf(each), each.named.has('method') ? methodsIn(each.named.get('method')) : usual]];
      if (verb) return [[each, pathOf(each), only(verb)]];
      return HTTP_METHODS.includes(each.name) && each.args.length === 0
        ? [[each, pathOf(annotations.find(({ name }) => name === 'Path')), only(each.name)]]
        : [];
    });
  }

  function declare({ type, place }: Controller, inherited: ReadonlySet<Value>): void {
    // Spring Data makes a repository's routes at run time.
    const resource = annotationOf(type, /^RepositoryRestResource$/)?.named.get('path');
    if (resource) routing.add(routing.router(false, resource), new Text([HOLE]), ANY_METHOD, place);
    const isController = type.annotations.some(({ name }) => /Controller$/.test(name));
    const isClient = type.annotations.some(({ name }) => /Client$|^HttpExchange$/.test(name));
    if (!isController && (isClient || inherited.has(type))) return;
    const mapping = annotationOf(type, /^(?:RequestMapping|HttpExchange|Path)$/);
    const methods = methodsOf(type);
    const mappings = methods.flatMap((method) => mappingsOf(method, methodsIn(mapping?.named.get('method'))));
    if (!isController && !mapping && mappings.length === 0) return;
    const prefix = concat(
      [new Text(contextPaths.at(place.file)), new Text(addedPrefixes.at(place.file)), pathOf(mapping)],
      '/',
    );
    // An annotation of the project's own may hold the class's path, and JAX-RS has its prefix elsewhere.
    const hasWholePath = mapping
      ? mapping.name !== 'Path'
      : type.annotations.length > 0 && !type.annotations.some(({ name }) => composed.has(name));
    const router = routing.router(hasWholePath, prefix);
    // With no body and no class that implements it, a mapping describes a route and serves none.
    const isAbstract = !isController && type.methods.every(({ node }) => node.lacksBody);
    for (const [{ place: at, name }, path, served] of mappings)
      if (isController || !name.endsWith('Exchange')) routing.add(router, path, served, at, isAbstract);
    // A base class or generated interface that is not in the source may hold mappings of its own.
    const overrides = type.methods.some(
      ({ annotations }) => annotations.length === 1 && annotations[0]?.name === 'Override',
    );
    if (isController && type.hasUnseenBase() && (overrides || mappings.length === 0))
      routing.add(router, new Text([HOLE]), ANY_METHOD, place);
  }

  return {
    call({ name, args, file, place, receiverName }) {
      const [first] = args;
      const isPath = first instanceof Text && first.options.every((text) => text.startsWith('/'));
      const verb = /^(?:app|router|routes)$/.test(receiverName) ? name.toUpperCase() : name;
      if (name === 'addPathPrefix') addedPrefixes.add(file.path, ['', ...textsOf(first)]);
      else if (isPath && HTTP_METHODS.includes(verb)) routing.add(routing.router(false), first, only(verb), place);
      return undefined;
    },
    isHandler: ({ annotations }) => annotations.some(({ name }) => MAPPING.test(name)),
    defined(type, place) {
      classes.push({ type, place });
    },
    finish() {
      const mapped = classes.filter(({ type }) =>
        /Controller|Mapping|@Path|@RepositoryRestResource/.test(type.file.text),
      );
      const inherited = basesOf(mapped);
      for (const each of mapped) declare(each, inherited);
    },
  };
}
