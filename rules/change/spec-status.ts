import type { Graph } from '../../src/model/graph.js';
import { specHeader } from '../../src/model/spec-header.js';

export function statusOf({ workspace }: Graph): string | undefined {
  return workspace.facts.get(specHeader)?.status?.text.toLowerCase();
}
