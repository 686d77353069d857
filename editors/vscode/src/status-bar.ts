import { StatusBarAlignment, type StatusBarItem, ThemeColor, window } from 'vscode';
import type { EditorVerdict } from '../../../src/lsp/protocol.js';

export function statusBarItem(command: string): StatusBarItem {
  const item = window.createStatusBarItem('verdict', StatusBarAlignment.Left);
  item.name = 'tracelint';
  item.command = command;
  return item;
}

function looksOf({ state, isPartial }: EditorVerdict): { icon: string; background?: string } {
  if (state === 'fail') return { icon: 'error', background: 'statusBarItem.errorBackground' };
  if (state === 'unchecked') return { icon: 'question', background: 'statusBarItem.errorBackground' };
  return isPartial ? { icon: 'warning', background: 'statusBarItem.warningBackground' } : { icon: 'pass' };
}

/** Without a verdict, no server is running, and the last one may no longer hold. */
export function showVerdict(item: StatusBarItem, verdict?: EditorVerdict): void {
  if (!verdict || verdict.state === 'none') {
    item.hide();
    return;
  }
  const { icon, background } = looksOf(verdict);
  item.text = `$(${icon}) tracelint: ${verdict.headline}`;
  item.tooltip = verdict.details.join('\n');
  item.backgroundColor = background === undefined ? undefined : new ThemeColor(background);
  item.show();
}
