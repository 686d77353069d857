import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createProtocolConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';
import { median } from './measure.mjs';

const KEYSTROKES = 30;

/** The median ms from a keystroke in the middle of testcases.md to its diagnostics. The keystrokes break and mend an ID. */
export async function keystrokeTime(nodeArgs, cwd) {
  const server = spawn(process.execPath, [...nodeArgs, 'lsp'], { cwd, stdio: ['pipe', 'pipe', 'inherit'] });
  const client = createProtocolConnection(
    new StreamMessageReader(server.stdout),
    new StreamMessageWriter(server.stdin),
  );
  const path = join(cwd, '.team/testcases.md');
  const uri = pathToFileURL(path).href;
  const text = readFileSync(path, 'utf8');
  const lines = text.split('\n');
  const line = Math.floor(lines.length / 2);
  const start = { line, character: lines[line].indexOf('| AC-') + '| AC-'.length };

  let onDiagnostics;
  client.onNotification('textDocument/publishDiagnostics', (params) => params.uri === uri && onDiagnostics(params));
  const diagnosticsAfter = (method, params) =>
    new Promise((resolve) => {
      onDiagnostics = ({ diagnostics }) => resolve(diagnostics);
      client.sendNotification(method, params);
    });
  client.listen();
  await client.sendRequest('initialize', {
    processId: process.pid,
    rootUri: pathToFileURL(cwd).href,
    capabilities: {},
  });
  await diagnosticsAfter('textDocument/didOpen', { textDocument: { uri, languageId: 'markdown', version: 0, text } });

  const samples = [];
  for (let version = 1; version <= KEYSTROKES; version++) {
    const breaks = version % 2 === 1;
    const end = { line, character: start.character + (breaks ? 0 : 1) };
    const change = {
      textDocument: { uri, version },
      contentChanges: [{ range: { start, end }, text: breaks ? '9' : '' }],
    };
    const before = performance.now();
    const diagnostics = await diagnosticsAfter('textDocument/didChange', change);
    samples.push(performance.now() - before);
    if (diagnostics.some(({ code }) => code === 'id/undefined') !== breaks) throw new Error('stale diagnostics');
  }
  await client.sendRequest('shutdown');
  await client.sendNotification('exit');
  return median(samples);
}
