import type { Dialect } from '../model/dialect.js';
import type { Config } from '../model/settings.js';
import { agentTeams } from './agent-teams/index.js';
import { claudeAgents } from './claude-agents/index.js';
import { kiro } from './kiro/index.js';
import { ownScheme } from './own-scheme/index.js';
import { specKit } from './spec-kit/index.js';

export function dialectsOf(config: Config): readonly Dialect[] {
  return [agentTeams, kiro, specKit, claudeAgents, ...config.dialects.map(ownScheme)];
}
