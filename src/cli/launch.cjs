#!/usr/bin/env node
// Compiling the command costs more than checking a small workspace, so the build stores V8's bytecode beside it.
// A Node that refuses that file keeps its own in the user's cache folder. CommonJS, because it starts sooner.
const { lstatSync, readFileSync } = require('node:fs');
const { dirname, isAbsolute } = require('node:path');
const { Script } = require('node:vm');

const filename = `${__dirname}/command.js`;
const source = readFileSync(filename, 'latin1');

/** Bytecode suits one build, one Node and one set of V8's flags. The build's hash ends its source. */
function ownBytecodePath() {
  const { XDG_CACHE_HOME, LOCALAPPDATA, HOME, NODE_OPTIONS } = process.env;
  const caches = [XDG_CACHE_HOME, LOCALAPPDATA, HOME && `${HOME}/.cache`].find((path) => path && isAbsolute(path));
  const flags = Buffer.from([NODE_OPTIONS, ...process.execArgv].join(' '));
  const flagsHash = flags.reduce((hash, byte) => (hash * 31 + byte) >>> 0, 0);
  return caches && `${caches}/tracelint/${source.slice(-16)}-${process.version}-${process.arch}-${flagsHash}.cache`;
}

/** Bytecode is code, so nobody else may be able to write it. Windows has no such modes, and a private folder. */
function isPrivate(path) {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats !== undefined && (!process.getuid || (stats.uid === process.getuid() && (stats.mode & 0o022) === 0));
}

function readOwnBytecode(path) {
  try {
    return path && isPrivate(path) && isPrivate(dirname(path)) ? readFileSync(path) : undefined;
  } catch {
    return undefined;
  }
}

// Node 20's V8 suits a server: it spends more on optimising than a run of a second gets back, and starts with a heap so
// small that it is swept again and again. Later versions have other settings, and a cheaper optimiser.
const isTuned = process.versions.v8.startsWith('11.');
if (isTuned) {
  // Node's own modules load more slowly once a flag has changed, and every run needs this one.
  void process.stdout;
  const flags = [
    '--interrupt-budget=400000',
    '--baseline-batch-compilation-threshold=40000',
    '--no-regexp-peephole-optimization',
    '--semi-space-growth-factor=32',
    // Left alone, the heap may grow fourfold between full sweeps, which sets a large run's peak.
    '--heap-growing-percent=60',
  ];
  require('node:v8').setFlagsFromString(flags.join(' '));
}

const ownPath = ownBytecodePath();
const cachedData = readOwnBytecode(ownPath) ?? readFileSync(`${filename}.cache`);
const script = new Script(source, { filename, cachedData });
if (script.cachedDataRejected && ownPath) {
  process.on('exit', () => require('./keep-bytecode.js').keepBytecode(source, ownPath, isPrivate));
}
// The language server does live long, so it gets V8's own settings back, now that the bytecode has been accepted.
if (isTuned && process.argv[2] === 'lsp')
  require('node:v8').setFlagsFromString('--interrupt-budget=67584 --heap-growing-percent=0');
script.runInThisContext()(require);

// For the build, which stores what a run has compiled.
module.exports = script;
