import { Range, ThemeIcon, Uri, window } from 'vscode';
import type { Target } from '../../../src/lsp/protocol.js';

const ICONS: Readonly<Record<Target['state'], string>> = {
  failed: 'error',
  passed: 'pass',
  skipped: 'debug-step-over',
  written: 'beaker',
  open: 'circle-large-outline',
  done: 'check',
  code: 'code',
};

/** In a label, `$(name)` would be drawn as an icon. */
const literal = (text: string): string => text.replaceAll('$(', '\\$(');

/** Goes to a lens's only target, or to the one that the user picks. */
export async function chooseTarget(targets: readonly Target[]): Promise<void> {
  const items = targets.map((target) => ({
    target,
    label: literal(target.label),
    detail: literal(target.detail),
    iconPath: new ThemeIcon(ICONS[target.state]),
  }));
  const chosen = items.length > 1 ? await window.showQuickPick(items, { matchOnDetail: true }) : items[0];
  if (!chosen) return;
  const { uri, line } = chosen.target;
  await window.showTextDocument(Uri.parse(uri), { selection: new Range(line, 0, line, 0) });
}
