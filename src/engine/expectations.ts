// What the configuration adds to the coverage that a dialect expects.
import type { Config } from '../model/settings.js';
import { fitsKind } from '../model/team-rules.js';
import { type Expectation, isProof, type Workspace } from '../model/workspace.js';

function lacks(expectations: readonly Expectation[], from: string, to: string): boolean {
  return !expectations.some((each) => each.from === from && each.to === to);
}

function withThresholds(workspace: Workspace, { thresholds }: Config): Workspace {
  const configured = { ...thresholds[workspace.dialect], ...(workspace.grade && thresholds[workspace.grade.value]) };
  const expectations = workspace.expectations.map((expectation) => ({
    ...expectation,
    threshold: configured[`${expectation.from}->${expectation.to}`] ?? expectation.threshold,
  }));
  for (const [link, threshold] of Object.entries(configured)) {
    const [from = '', to = ''] = link.split('->');
    if (isProof(workspace, to) && lacks(expectations, from, to))
      expectations.push({ from, to, threshold, uncovered: 'warning', waitsForWork: true });
  }
  return { ...workspace, expectations };
}

/** A house rule that counts tests or code needs them measured. It names the uncovered items itself. */
function withHouseProofs(workspace: Workspace, { houseRules, rules }: Config): Workspace {
  if (houseRules.length === 0) return workspace;
  const expectations = [...workspace.expectations];
  for (const { name, chooses, require } of houseRules) {
    const to = require.links?.to;
    if (to === undefined || !isProof(workspace, to) || rules[name]?.severity === 'off') continue;
    for (const { name: from } of workspace.kinds.filter((kind) => fitsKind(chooses, workspace.dialect, kind)))
      if (lacks(expectations, from, to)) expectations.push({ from, to, uncovered: 'figure' });
  }
  return { ...workspace, expectations };
}

export function withConfiguredCoverage(workspace: Workspace, config: Config): Workspace {
  return withHouseProofs(withThresholds(workspace, config), config);
}
