import type { Dialect } from '../model/dialect.js';
import type { Config } from '../model/settings.js';
import { agentTeams } from './agent-teams/index.js';

export function dialectsOf(_config: Config): readonly Dialect[] {
  return [agentTeams];
}
