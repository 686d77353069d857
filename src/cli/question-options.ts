import type { Command } from 'commander';
import type { Question } from '../app/answers.js';
import { openProject } from '../app/open-project.js';
import type { Project } from '../model/project.js';
import { type Io, usesColour } from './io.js';
import { baselineOption, type ProjectFlags } from './options.js';
import { refuseExpandedResults, resultsOption } from './results-option.js';

export type QuestionFlags = ProjectFlags & Pick<Question, 'format' | 'results' | 'baseline'>;

/** For the commands that show findings and test results. */
export function withFindingOptions(command: Command): Command {
  return command.addOption(resultsOption()).addOption(baselineOption());
}

export async function openQuestion(
  given: readonly (string | undefined)[],
  flags: QuestionFlags,
  io: Io,
): Promise<{ project: Project; question: Question }> {
  const paths = given.filter((path) => path !== undefined);
  refuseExpandedResults(paths, flags.results);
  const project = await openProject({ ...flags, cwd: io.cwd, paths });
  return { project, question: { ...flags, paths, colour: usesColour(io) } };
}
