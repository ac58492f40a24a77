// Runs `program.js`, which pack.ts writes beside a copy of this file. The first run saves what V8 compiled for the rest.
const { existsSync, readFileSync, writeFileSync } = require('node:fs');
const { createRequire } = require('node:module');
const { join } = require('node:path');
const { setFlagsFromString } = require('node:v8');
const { Script } = require('node:vm');

// Optimising undici's HTTP parser would be a fifth of a launch, and pays only in a process that lives long.
setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up');
// V8 refuses code that was saved under other flags, and `start` sets this one.
setFlagsFromString('--no-allocation-site-pretenuring');

const filename = join(__dirname, 'program.js');
const cache = join(__dirname, 'program.cache');
const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
if (script.cachedDataRejected)
  console.error('The compiled code was saved under other V8 flags, so this launch is slow.');
if (!cachedData) process.on('exit', () => writeFileSync(cache, script.createCachedData()));
script.runInThisContext()(createRequire);
