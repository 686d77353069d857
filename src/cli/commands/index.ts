import type { Command } from 'commander';
import type { Io } from '../io.js';
import { checkCommand } from './check.js';
import { explainCommand } from './explain.js';
import { graphCommand } from './graph.js';
import { handoffCommand } from './handoff.js';
import { hookCommand } from './hook.js';
import { lspCommand } from './lsp.js';
import { matrixCommand } from './matrix.js';
import { renameCommand } from './rename.js';
import { reportCommand } from './report.js';
import { rulesCommand } from './rules.js';
import { traceCommand } from './trace.js';

/** In the order of `--help`. */
export const COMMANDS: readonly ((program: Command, io: Io) => void)[] = [
  checkCommand,
  traceCommand,
  matrixCommand,
  graphCommand,
  reportCommand,
  handoffCommand,
  renameCommand,
  hookCommand,
  lspCommand,
  explainCommand,
  rulesCommand,
];
