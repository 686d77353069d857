import { UsageError } from '../../model/errors.js';
import type { ReadProblem } from '../../model/file-tree.js';
import { absolutePath } from '../../model/paths.js';
import { isMapping } from '../../yaml/parse.js';

/** What Claude Code tells a hook, where that is of concern. */
export type HookEvent = { cwd: string } & (
  | { type: 'write'; file: string }
  | { type: 'stop' }
  | { type: 'subagentStop'; message: string; agent?: string }
);

function refuse(reason: string): never {
  throw new UsageError(`hook expects a Claude Code event as JSON on standard input, but ${reason}`);
}

function textOf(holder: Record<string, unknown>, key: string): string | undefined {
  const value = holder[key] ?? undefined;
  return value === undefined || typeof value === 'string' ? value : refuse(`${key} is not a string`);
}

function objectIn(input: string | ReadProblem): Record<string, unknown> {
  if (typeof input !== 'string') refuse(input.cause === 'limit' ? 'the input is too large' : 'the input is not UTF-8');
  let value: unknown;
  try {
    value = JSON.parse(input);
  } catch {
    // The parser's message quotes the input, which may hold a secret.
    refuse(input.trim() ? 'the input is not JSON' : 'the input is empty');
  }
  return isMapping(value) ? value : refuse('the input is not an object');
}

/** Undefined for an event that calls for no check. Unknown fields are left alone. */
export function readEvent(input: string | ReadProblem, processCwd: string): HookEvent | undefined {
  const event = objectIn(input);
  const name = textOf(event, 'hook_event_name') ?? refuse('hook_event_name is absent');
  const cwd = absolutePath(processCwd, textOf(event, 'cwd') ?? '.');
  if (name === 'PostToolUse') {
    const tool = textOf(event, 'tool_name') ?? 'Write';
    if (!/^(?:Write|Edit|MultiEdit)$/.test(tool)) return undefined;
    const file = isMapping(event.tool_input) ? textOf(event.tool_input, 'file_path') : undefined;
    return { type: 'write', cwd, file: absolutePath(cwd, file || refuse('tool_input.file_path is absent')) };
  }
  // The agent has been sent back once already; a second time could go on for ever.
  if (event.stop_hook_active) return undefined;
  if (name === 'Stop') return { type: 'stop', cwd };
  const message = name === 'SubagentStop' ? textOf(event, 'last_assistant_message') : undefined;
  return message === undefined ? undefined : { type: 'subagentStop', cwd, message, agent: textOf(event, 'agent_type') };
}
