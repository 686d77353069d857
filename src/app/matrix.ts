import { cannotRead, UsageError } from '../model/errors.js';
import type { Graph } from '../model/graph.js';
import { relativePath } from '../model/paths.js';
import type { Project } from '../model/project.js';
import { matrixOf, unreadForMatrix } from '../views/matrix.js';
import { matrixCsv } from '../views/matrix-csv.js';
import { matrixMarkdown } from '../views/matrix-markdown.js';
import { originFacts } from '../views/origin.js';
import { surveyByScope } from './check.js';
import { chosenFields } from './chosen-fields.js';
import { loadOrInferGraphs, oneOfGraphs } from './load-graphs.js';
import { originOf } from './origin.js';
import { SHOWN_ONLY } from './survey-source.js';

export interface MatrixRequest {
  format: 'markdown' | 'csv';
  /** Every workspace under the paths, and not the only one. */
  all?: boolean;
  fields?: string[];
  results?: string[];
  output?: string;
}

const hasRequirements = (graph: Graph): boolean =>
  graph.withRole('goal').length + graph.withRole('criterion').length > 0;
const hasRows = (graph: Graph): boolean => hasRequirements(graph) || unreadForMatrix(graph).length > 0;

function noRequirements(graphs: readonly Graph[], cwd: string): UsageError {
  const [unread] = graphs.flatMap(unreadForMatrix);
  if (unread) return cannotRead(relativePath(cwd, unread));
  return new UsageError({
    en: 'the workspace defines no goal or criterion, so its matrix has no row',
    zh: '工作区没有定义目标或验收标准，因此矩阵没有行',
  });
}

export async function matrixText(project: Project, paths: readonly string[], request: MatrixRequest): Promise<string> {
  const found = await loadOrInferGraphs(project, paths);
  const graphs = (request.all ? found : [oneOfGraphs(project, found, [hasRows], '--all')]).filter(hasRows);
  if (!graphs.some(hasRequirements)) throw noRequirements(graphs, project.cwd);
  const { lang } = project.settings;
  const fields = chosenFields(graphs, request.fields);
  await surveyByScope(project, graphs, { ...SHOWN_ONLY, results: request.results });
  const matrix = matrixOf(graphs, { lang, fields, workspacesFrom: request.all ? project.cwd : undefined });
  const origin = originFacts(originOf(project, graphs, request.output), lang);
  return request.format === 'csv' ? matrixCsv(matrix, origin) : matrixMarkdown(matrix, graphs, origin);
}
