import { append } from '../../model/collections.js';
import type { AddressVerdict } from '../facts.js';
import type { FoundRoutes } from './find-routes.js';
import { isLiteral, isSamePath, mayBePath, PARAMETER, shapesOf } from './path-shapes.js';
import { type Route, UNMOUNTED } from './routing.js';

interface ShapedRoute {
  route: Route;
  shape: readonly string[];
}

export interface RouteMatch {
  verdict: AddressVerdict;
  route: Route;
}

/** No real path has more, and matching is quadratic in them. */
const MOST_SEGMENTS = 64;

function serves({ methods: { served } }: Route, method: string | undefined): boolean {
  return method === undefined || served.includes(method) || (method === 'HEAD' && served.includes('GET'));
}

/** Routes by their rarest word, so that a contract is compared with few of them. */
export class RouteIndex {
  readonly isEmpty: boolean;
  private readonly byWord = new Map<string, ShapedRoute[]>();
  private readonly byEnd = new Map<string, ShapedRoute[]>();
  private readonly explained = new Set<string>();

  constructor({ routes, explainedPaths }: FoundRoutes) {
    const shaped = routes.flatMap((route) =>
      shapesOf(route.path).map((shape) => ({ route, shape: shape.slice(0, MOST_SEGMENTS) })),
    );
    this.isEmpty = shaped.length === 0;
    const counts = new Map<string, number>();
    for (const { shape } of shaped) for (const word of shape) counts.set(word, (counts.get(word) ?? 0) + 1);
    for (const each of shaped) {
      const [rarest = ''] = each.shape.filter(isLiteral).sort((a, b) => (counts.get(a) ?? 0) - (counts.get(b) ?? 0));
      append(this.byWord, rarest, each);
      for (const method of each.route.methods.served) append(this.byEnd, endOf(method, each.shape), each);
    }
    for (const shape of explainedPaths.flatMap(shapesOf))
      this.explained.add(shape.filter((word) => word !== UNMOUNTED).join('/'));
  }

  /** It is a router's prefix or a part of a known route, which explains why it is written in the source. */
  explains(shape: readonly string[]): boolean {
    return this.explained.has(shape.join('/'));
  }

  /** `isWritten`: the source spells the path's last word somewhere, so code that was not followed may mount a router there. */
  find(method: string | undefined, wanted: readonly string[], isWritten: () => boolean): RouteMatch | undefined {
    const candidates = [...new Set([...wanted, ''])].flatMap((word) => this.byWord.get(word) ?? []);
    const same = candidates.filter(({ shape }) => isSamePath(shape, wanted));
    const mayServe = ({ route }: ShapedRoute): boolean => serves(route, method) || !route.methods.only;
    const mayBeMounted = ({ route, shape }: ShapedRoute): boolean => {
      if (shape[0] !== UNMOUNTED || shape.slice(1).some((segment) => segment !== PARAMETER)) return true;
      // Where the path has a route of its own, a bare `/` with no method is a fallback.
      return (same.length === 0 || shape.length > 1 || serves(route, method)) && isWritten();
    };
    const verdicts: [AddressVerdict, () => ShapedRoute | undefined][] = [
      ['found', () => same.find(({ route }) => serves(route, method) && !route.doubtful)],
      ['methodUnknown', () => same.find((each) => mayServe(each) && !each.route.doubtful)],
      ['mentioned', () => same.find(mayServe)],
      [
        'pathUnknown',
        () => candidates.find((each) => mayServe(each) && mayBePath(each.shape, wanted) && mayBeMounted(each)),
      ],
      ['wrongMethod', () => same[0]],
    ];
    for (const [verdict, search] of verdicts) {
      const found = search();
      if (found) return { verdict, route: found.route };
    }
    return undefined;
  }

  /** A route of that method whose path ends in all of `wanted`. */
  findUnderAnyPrefix(method: string | undefined, wanted: readonly string[]): Route | undefined {
    const candidates = this.byEnd.get(endOf(method ?? 'GET', wanted)) ?? [];
    return candidates.find(({ shape }) => isSamePath(shape.slice(-wanted.length), wanted))?.route;
  }

  /** A route of that method whose path ends alike, under another prefix. */
  findSimilar(method: string | undefined, wanted: readonly string[]): Route | undefined {
    return this.byEnd.get(endOf(method ?? 'GET', wanted))?.at(-1)?.route;
  }
}

/** The method, and the path from its last word on. */
function endOf(method: string, shape: readonly string[]): string {
  return `${method} ${shape.slice(Math.max(0, shape.findLastIndex(isLiteral))).join('/')}`;
}
