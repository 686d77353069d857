import { originFacts } from '../views/origin.js';
import type { PageExtras } from '../views/page.js';
import type { Run } from './check.js';
import { chosenFields } from './chosen-fields.js';
import { originOf } from './origin.js';
import { statusOf } from './status.js';

export function pageExtrasOf(run: Run, { fields, output }: { fields?: string[]; output?: string }): PageExtras {
  const { project, graphs } = run;
  return {
    status: statusOf(run),
    origin: originFacts(originOf(project, graphs, output), project.settings.lang),
    fields: chosenFields(graphs, fields),
  };
}
