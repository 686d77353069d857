import type { Command } from 'commander';
import type { Io } from '../io.js';
import { checkCommand } from './check.js';
import { explainCommand } from './explain.js';
import { graphCommand } from './graph.js';
import { handoffCommand } from './handoff.js';
import { hookCommand } from './hook.js';
import { lspCommand } from './lsp.js';
import { renameCommand } from './rename.js';
import { rulesCommand } from './rules.js';

/** In the order of `--help`. */
export const COMMANDS: readonly ((program: Command, io: Io) => void)[] = [
  checkCommand,
  graphCommand,
  handoffCommand,
  renameCommand,
  hookCommand,
  lspCommand,
  explainCommand,
  rulesCommand,
];
