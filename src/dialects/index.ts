import type { Dialect } from '../model/dialect.js';
import type { Config } from '../model/settings.js';
import { agentTeams } from './agent-teams/index.js';
import { kiro } from './kiro/index.js';

export function dialectsOf(_config: Config): readonly Dialect[] {
  return [agentTeams, kiro];
}
