// Which kind covers which: what most of a kind's items already do is what the team means them all to do.
import type { Graph } from '../model/graph.js';
import { isInside } from '../model/span.js';
import type { Kind } from '../model/workspace.js';
import { writtenMatrix } from '../roles/matrix.js';

export interface Habit {
  from: string;
  to: string;
  covered: number;
  total: number;
}

const FEWEST = 3;
/** Requirements name each other, and tasks name them, for many reasons. */
const USUAL = { byTests: 0.6, otherwise: 0.85 };

const canCover = (from: Kind, to: Kind): boolean =>
  ['goal', 'criterion'].includes(from.role) &&
  to.rank > from.rank &&
  !to.nonFunctional &&
  ['goal', 'criterion', 'task', 'test'].includes(to.role);

/** Only workspaces that have both kinds count. */
export function habitsOf(graphs: readonly Graph[]): Habit[] {
  const kinds = graphs[0]?.workspace.kinds ?? [];
  const roleOf = (name: string): string | undefined => graphs[0]?.kind(name)?.role;
  return kinds.flatMap((from) =>
    kinds
      .filter((to) => canCover(from, to))
      .flatMap((to) => {
        const covers = graphs
          .filter((graph) => graph.ofKind(to.name).length > 0)
          .flatMap((graph) =>
            graph
              .ofKind(from.name)
              .flatMap((item) => (item.retired ? [] : graph.neighbours(item).some(({ kind }) => kind === to.name))),
          );
        const [covered, total] = [covers.filter(Boolean).length, covers.length];
        const isUsual = total >= FEWEST && covered >= total * USUAL[to.role === 'test' ? 'byTests' : 'otherwise'];
        return isUsual ? [{ from: from.name, to: to.name, covered, total }] : [];
      })
      // Of test suites and test cases, the one that covers more says all.
      .sort((a, b) => b.covered / b.total - a.covered / a.total)
      .filter(({ to }, at, all) => all.findIndex((each) => roleOf(each.to) === roleOf(to)) === at),
  );
}

/** Whether there is a matrix file that sets out to list every goal: it has most of each kind. */
export function listsAllGoals(graphs: readonly Graph[]): boolean {
  const [graph, another] = graphs;
  const listing = graph?.workspace.facts.get(writtenMatrix)?.listing ?? [];
  if (!graph || another || listing.length === 0 || graph.withRole('goal').length === 0) return false;
  return graph.workspace.kinds
    .filter(({ role }) => role === 'goal')
    .every(({ name }) => {
      const goals = graph.ofKind(name);
      const listed = goals.filter((goal) =>
        graph.linksTo(goal).some(({ span }) => listing.some((range) => isInside(range, span))),
      );
      return listed.length >= goals.length * USUAL.byTests;
    });
}
