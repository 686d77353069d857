import { anyOf } from '../any-of.js';
import { HOLE } from '../syntax/literals.js';
import { UNMOUNTED } from './routing.js';

export const PARAMETER = '{}';
const WILDCARD = '*';

const WILDCARD_FORMS = anyOf([
  /^\{?\*/, // *rest, {*rest}
  /^\{\w*(?:\.\.\.|:path|:\.[*+])\}$/, // {rest...}, {rest:path}, {rest:.*}
  /^<path:\w+>$/,
  /^\[{1,2}\.\.\./, // [...rest]
  /^:\w+(?:[*+]|\(\.[*+]\))$/, // :rest*, :rest(.*)
  /^\(\.\*\)$/,
]);
const PARAMETER_FORMS = anyOf(
  [
    /\$?\{(?:[^{}]|\{[^{}]{0,20}\}){0,200}\}/, // {id}, {id:\d{4}}
    /<[^<>]{1,80}>/, // <int:id>
    /\[\w{1,80}\]/, // [id]
    /(?<=^|[-.@~]):\w+(?:\([^()]{0,200}\))?/, // :id, :id(\d+)
  ],
  'g',
);

function segmentOf(written: string): string {
  if (WILDCARD_FORMS.test(written)) return WILDCARD;
  const segment = written.replace(PARAMETER_FORMS, PARAMETER).toLowerCase();
  return segment.includes(HOLE) ? HOLE : segment;
}

/** A path's segments, with every framework's parameters in one form. With optional parameters there are several. */
export function shapesOf(path: string): string[][] {
  const written = path
    .replace(/\{\/:(\w+)\}/g, '/:$1?')
    .replace(/\[\^\/\]/g, '.')
    .split('/')
    .filter((segment) => segment !== '' && segment !== '{$}');
  const isOptional = (segment: string): boolean => /^:.*\?$/.test(segment);
  const whole = written.map((segment) => segmentOf(isOptional(segment) ? segment.slice(0, -1) : segment));
  const shorter = written.flatMap((segment, index) =>
    isOptional(segment)
      ? [
          [
            ...whole.slice(0, index),
            ...written.slice(index).flatMap((each, more) => (isOptional(each) ? [] : (whole[index + more] ?? []))),
          ],
        ]
      : [],
  );
  return [whole, ...shorter.slice(0, 4)];
}

/** With all its optional parameters. */
export function shapeOf(path: string): string[] {
  return shapesOf(path)[0] ?? [];
}

export function isLiteral(segment: string): boolean {
  return ![PARAMETER, WILDCARD, HOLE, UNMOUNTED].includes(segment);
}

export function isSamePath(route: readonly string[], wanted: readonly string[]): boolean {
  const own = route[0] === UNMOUNTED ? route.slice(1) : route;
  const isSame = (segment: string, index: number): boolean =>
    segment === wanted[index] || (segment === WILDCARD && wanted[index] === PARAMETER && own.some(isLiteral));
  return own.length === wanted.length && own.every(isSame);
}

/** Whether the route would be the wanted one, for some value of what is not known about it. */
export function mayBePath(route: readonly string[], wanted: readonly string[]): boolean {
  // A wildcard with no words around it is a fallback page or a handler of misses.
  if (route.includes(WILDCARD) && !route.some(isLiteral)) return false;
  let reached = new Set([0]);
  for (const segment of route) {
    const first = Math.min(...reached);
    const isGap = segment === HOLE || segment === UNMOUNTED || segment === WILDCARD;
    // `/:version/loans` may serve /v1/loans, but `/loans/:id` does not implement /loans/export.
    const fits = (at: number): boolean =>
      segment === wanted[at] || (segment === PARAMETER && at < wanted.length - 1 && route.some(isLiteral));
    const next = isGap
      ? [...wanted.keys(), wanted.length].filter((at) => at >= first)
      : [...reached].filter(fits).map((at) => at + 1);
    reached = new Set(next);
    if (reached.size === 0) return false;
  }
  return reached.has(wanted.length);
}

/** For messages. */
export function showPath(path: string): string {
  const shown = path.replaceAll(UNMOUNTED, '…').replaceAll(HOLE, '…');
  return (shown.startsWith('…') ? shown : `/${shown}`).replace(/\/+/g, '/').replace(/(?<=.)\/$/, '');
}
