// Preloaded into the programs that the tests start. They run dist/ hundreds of times, and V8 would spend
// half of each run compiling it. The code that runs is the same.
const { existsSync, readFileSync, renameSync, writeFileSync } = require('node:fs');
const Module = require('node:module');
const path = require('node:path');
const { Script } = require('node:vm');

const DIST = `${path.sep}dist${path.sep}`;

/** Each subcommand calls other functions, so each has its own cache. */
function cacheOf(filename) {
  const name = `${process.argv[2]?.slice(0, 20)} ${filename.split(DIST).at(-1)}`;
  return path.join(process.env.CODE_CACHE, name.replace(/\W/g, '-'));
}

const unsaved = new Map();

// By the end, a script has every function that ran. The rename keeps other runs from reading half of it.
process.on('exit', () => {
  for (const [cache, script] of unsaved) {
    writeFileSync(`${cache}.${process.pid}`, script.createCachedData());
    renameSync(`${cache}.${process.pid}`, cache);
  }
});

// Node 22 has this as NODE_COMPILE_CACHE.
const compileModule = Module.prototype._compile;
Module.prototype._compile = function (source, filename, ...rest) {
  if (!filename.includes(DIST)) return compileModule.call(this, source, filename, ...rest);
  const cache = cacheOf(filename);
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  const script = new Script(Module.wrap(source.replace(/^#!/, '//')), { filename, cachedData });
  if (!cachedData) unsaved.set(cache, script);
  const { exports } = this;
  const body = script.runInThisContext();
  return body.call(exports, exports, Module.createRequire(filename), this, filename, path.dirname(filename));
};

// The action's HTTP parser is WebAssembly, which is not worth optimising for ten requests.
// On the command line, the flag would make V8 reject the code cache of Node's own modules.
const compileWasm = WebAssembly.compile;
WebAssembly.compile = (bytes) => {
  require('node:v8').setFlagsFromString('--liftoff-only --no-wasm-tier-up --no-wasm-dynamic-tiering');
  return compileWasm(bytes);
};
