import { type CallToolResult, fromJsonSchema, McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import type { Question } from '../app/answers.js';
import { openProject, type ProjectOptions } from '../app/open-project.js';
import { VERSION } from '../app/version.js';
import { ChoiceError, complaintOf } from '../model/errors.js';
import type { Language } from '../model/language.js';
import { printable } from '../report/printable.js';
import { confinedDisk, pathInside } from './confine.js';
import { pageOf } from './paging.js';
import { schemaOf, TOOLS, type Tool, type ToolArguments } from './tools.js';

/** `cwd` is the project's folder, with no link in its path. */
export type McpOptions = ProjectOptions & Pick<Question, 'results' | 'baseline'>;

const READ_ONLY = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false };
const INSTRUCTIONS =
  "These tools read the project's Markdown specs. To carry one out: next gives a task, context gives what to read for it, and check says whether the specs still hold once it is ticked.";

const resultOf = (texts: readonly string[]): CallToolResult => ({
  content: texts.map((text) => ({ type: 'text', text })),
});

/** Of the whole project, for a call that failed, perhaps on the configuration itself. */
function languageOf(options: McpOptions): Promise<Language | undefined> {
  return openProject(options).then(
    ({ settings }) => settings.lang,
    () => options.lang,
  );
}

/** The project is opened anew for each call, so every edit is seen. */
async function call(tool: Tool, given: ToolArguments, options: McpOptions): Promise<CallToolResult> {
  const { cwd, results, baseline } = options;
  const { id = '', path, phase = options.phase, format, offset = 0 } = given;
  try {
    const paths = path ? [pathInside(cwd, path)] : [];
    const project = await openProject({ ...options, paths, phase, disk: confinedDisk(cwd) });
    const { lang } = project.settings;
    return resultOf(pageOf(await tool.answer(project, { paths, format, results, baseline }, id), offset, lang));
  } catch (error) {
    const lines = [
      complaintOf(error, await languageOf(options)),
      ...(error instanceof ChoiceError ? error.choices : []),
    ];
    return { ...resultOf([lines.map(printable).join('\n')]), isError: true };
  }
}

function serverFor(options: McpOptions): McpServer {
  const server = new McpServer({ name: 'tracelint', version: VERSION }, { instructions: INSTRUCTIONS });
  for (const [name, tool] of Object.entries(TOOLS)) {
    const { title, description } = tool;
    const inputSchema = fromJsonSchema<ToolArguments>(schemaOf(tool));
    server.registerTool(name, { title, description, inputSchema, annotations: READ_ONLY }, (given) =>
      call(tool, given, options),
    );
  }
  return server;
}

export function serve(options: McpOptions): void {
  serveStdio(() => serverFor(options));
}
