#!/usr/bin/env node
// Compiling the command costs more than checking a small workspace, so the build stores V8's bytecode beside it.
// Another version of Node ignores that file and compiles as usual. CommonJS, because it starts sooner.
const { readFileSync } = require('node:fs');
const { Script } = require('node:vm');

const filename = `${__dirname}/command.js`;
const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData: readFileSync(`${filename}.cache`) });
script.runInThisContext()(require);
module.exports = script;
