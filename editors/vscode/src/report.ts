import {
  ColorThemeKind,
  ProgressLocation,
  ViewColumn,
  type WebviewPanel,
  type WorkspaceFolder,
  window,
  workspace,
} from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { REPORT } from '../../../src/lsp/protocol.js';

/** By the folder's URI. */
const panels = new Map<string, WebviewPanel>();

async function chosenFolder(): Promise<WorkspaceFolder | undefined> {
  const folders = workspace.workspaceFolders ?? [];
  return folders.length === 1 ? folders[0] : window.showWorkspaceFolderPick();
}

function newPanel({ uri, name }: WorkspaceFolder): WebviewPanel {
  // The page loads nothing, so it may reach no file.
  const options = {
    enableScripts: true,
    localResourceRoots: [],
    retainContextWhenHidden: true,
    enableFindWidget: true,
  };
  const panel = window.createWebviewPanel('tracelint.report', `tracelint: ${name}`, ViewColumn.Active, options);
  panels.set(uri.toString(), panel);
  panel.onDidDispose(() => panels.delete(uri.toString()));
  return panel;
}

/** With the editor's theme, and without the styles that a webview adds, which would colour its code. */
function fitted(page: string): string {
  const isDark = [ColorThemeKind.Dark, ColorThemeKind.HighContrast].includes(window.activeColorTheme.kind);
  // Before the page's policy, which allows only its own script.
  const script = "<script>document.getElementById('_defaultStyles')?.remove()</script>";
  return page
    .replace('<html ', `<html data-theme="${isDark ? 'dark' : 'light'}" `)
    .replace('<head>', `<head>${script}`);
}

/** Shows a folder's report as it is now, unsaved edits included. No file is written. */
export async function openReport(client: LanguageClient): Promise<void> {
  const folder = await chosenFolder();
  if (!folder) return;
  const uri = folder.uri.toString();
  const page = await window.withProgress({ location: ProgressLocation.Window, title: 'tracelint' }, () =>
    client.sendRequest<string>(REPORT, { uri }),
  );
  const panel = panels.get(uri) ?? newPanel(folder);
  panel.webview.html = fitted(page);
  panel.reveal();
}
