import type { Command } from 'commander';
import type { Io } from '../io.js';
import { checkCommand } from './check.js';
import { configCommand } from './config.js';
import { contextCommand } from './context.js';
import { explainCommand } from './explain.js';
import { graphCommand } from './graph.js';
import { handoffCommand } from './handoff.js';
import { hookCommand } from './hook.js';
import { initCommand } from './init.js';
import { lspCommand } from './lsp.js';
import { matrixCommand } from './matrix.js';
import { mcpCommand } from './mcp.js';
import { nextCommand } from './next.js';
import { planCommand } from './plan.js';
import { renameCommand } from './rename.js';
import { reportCommand } from './report.js';
import { rulesCommand } from './rules.js';
import { statusCommand } from './status.js';
import { traceCommand } from './trace.js';
import { validateCommands } from './validate.js';

/** In the order of `--help`. */
export const COMMANDS: readonly ((program: Command, io: Io) => void)[] = [
  checkCommand,
  initCommand,
  statusCommand,
  nextCommand,
  planCommand,
  contextCommand,
  traceCommand,
  matrixCommand,
  graphCommand,
  reportCommand,
  handoffCommand,
  renameCommand,
  hookCommand,
  mcpCommand,
  lspCommand,
  validateCommands,
  explainCommand,
  rulesCommand,
  configCommand,
];
