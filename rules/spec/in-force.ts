// What the spec rules share.
import type { Graph } from '../../src/model/graph.js';
import { type Requirement, specFiles } from '../../src/model/requirements.js';

/** A stray requirement is reported as stray and no further, unless its file has no section that it could stand in. */
export function requirementsInForce({ workspace }: Graph): Requirement[] {
  return (workspace.facts.get(specFiles) ?? []).flatMap(({ requirements, isDelta, operationHeadings }) =>
    requirements.filter(({ strayUnder }) => !strayUnder || (isDelta && operationHeadings.length === 0)),
  );
}
