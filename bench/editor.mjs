import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createProtocolConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';
import { median, runNode } from './measure.mjs';

const KEYSTROKES = 35;
const KEYSTROKES_A_TURN = 5;

/** In the generated workspace. `after` finds the places inside a cited ID where a 9 breaks it. */
export const IN_TEST_CASES = { file: '.team/testcases.md', after: /\| AC-/g };

/** The largest workspace of each of these dialects in the corpus, typed in the document that cites most. */
export const IN_REAL_DOCUMENTS = {
  'Spec Kit': {
    project: 'spec-kit/smart-mcp-proxy+mcpproxy-go',
    workspace: 'specs/042-telemetry-tier2',
    file: 'tasks.md',
    after: /\[US/g,
  },
  Kiro: {
    project: 'kiro/ashllll+log-analyzer_rust',
    workspace: '.kiro/specs/bug-fixes',
    file: 'tasks.md',
    after: /_Requirements: /g,
  },
  GSD: { project: 'gsd/001TMF+HYDRA', workspace: '.planning', file: 'ROADMAP.md', after: /Requirements\*\*: [A-Z]+-/g },
  BMAD: {
    project: 'bmad/7-central+security-design-assistant',
    workspace: 'docs',
    file: 'stories/4.3.2.story.md',
    after: /\(AC: /g,
  },
};

/**
 * The median ms from a keystroke in the middle of a file to its diagnostics, and of a cold check. The keystrokes break
 * and mend an ID. The two take turns, so that a busy moment falls on both alike.
 */
export async function keystrokeAndColdTimes(check, { workspace = '.', file, after }) {
  const { cwd, args } = check;
  runNode(check);
  const server = spawn(process.execPath, [args[0], 'lsp'], { cwd, stdio: ['pipe', 'pipe', 'inherit'] });
  const client = createProtocolConnection(
    new StreamMessageReader(server.stdout),
    new StreamMessageWriter(server.stdin),
  );
  const path = join(cwd, workspace, file);
  const uri = pathToFileURL(path).href;
  const text = readFileSync(path, 'utf8');
  const places = [...text.matchAll(after)];
  const middle = places[Math.floor(places.length / 2)];
  const lines = text.slice(0, middle.index + middle[0].length).split('\n');
  const start = { line: lines.length - 1, character: lines.at(-1).length };
  const { line } = start;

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

  const [samples, colds] = [[], []];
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
    const isBroken = diagnostics.some(({ code, range }) => code === 'id/undefined' && range.start.line === line);
    if (isBroken !== breaks) throw new Error(`stale diagnostics in ${path}`);
    if (version % KEYSTROKES_A_TURN === 0) colds.push(runNode(check).ms);
  }
  await client.sendRequest('shutdown');
  await client.sendNotification('exit');
  await once(server, 'exit');
  return [median(samples), median(colds)];
}
