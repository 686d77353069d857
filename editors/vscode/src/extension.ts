import { commands, type ExtensionContext, window, workspace } from 'vscode';
import { type LanguageClient, State } from 'vscode-languageclient/node';
import { type EditorVerdict, VERDICT } from '../../../src/lsp/protocol.js';
import { openReport } from './report.js';
import { clientOf } from './server.js';
import { showVerdict, statusBarItem } from './status-bar.js';

const OPEN_REPORT = 'tracelint.openReport';

let running: LanguageClient | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  const output = window.createOutputChannel('tracelint', { log: true });
  const status = statusBarItem(OPEN_REPORT);
  const client = clientOf(context, output);
  running = client;
  // One at a time, since a client that is starting cannot be stopped. The client itself reports a failure.
  let started: Promise<unknown> = Promise.resolve();
  const restart = (): Promise<unknown> => {
    const again = (): Promise<void> => (client.isRunning() ? client.restart() : client.start());
    started = started.then(again).catch((error) => output.error(error));
    return started;
  };
  context.subscriptions.push(
    output,
    status,
    client.onNotification(VERDICT, (verdict: EditorVerdict) => showVerdict(status, verdict)),
    client.onDidChangeState(({ newState }) => newState === State.Stopped && showVerdict(status)),
    commands.registerCommand(OPEN_REPORT, () => started.then(() => openReport(client))),
    commands.registerCommand('tracelint.restart', restart),
    workspace.onDidChangeConfiguration((change) => change.affectsConfiguration('tracelint') && restart()),
    workspace.onDidGrantWorkspaceTrust(restart),
  );
  await restart();
}

export async function deactivate(): Promise<void> {
  if (running?.isRunning()) await running.stop();
}
