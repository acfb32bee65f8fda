// Preloaded into the action. The tests run it hundreds of times, and V8 would spend
// half of each run compiling it. The code that runs is the same.
const { existsSync, readFileSync, renameSync, writeFileSync } = require('node:fs');
const Module = require('node:module');
const path = require('node:path');
const { Script } = require('node:vm');

const DIST = `${path.sep}dist${path.sep}`;

const cacheOf = (filename) => path.join(process.env.CODE_CACHE, filename.split(DIST).at(-1).replace(/\W/g, '-'));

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
// V8 rejects a code cache that was made under other flags, so they are set only around the call.
WebAssembly.compile = async (bytes) => {
  const { setFlagsFromString } = require('node:v8');
  setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering --no-wasm-lazy-compilation');
  const compiled = new WebAssembly.Module(bytes);
  setFlagsFromString('--wasm-tier-up --wasm-dynamic-tiering --wasm-lazy-compilation');
  return compiled;
};

// The action waits for multiples of a quarter second before it asks again. The stand-in counts requests and not time, so
// those waits are cut short. Other timers, such as those of the HTTP client, stay as they are.
if (process.env.GITHUB_API_URL) {
  const shortened = (ms) => (ms % 250 === 0 && ms < 5_000 ? ms / 25 : ms);
  const timers = require('node:timers/promises');
  const [wait, schedule] = [timers.setTimeout, globalThis.setTimeout];
  timers.setTimeout = (ms, ...rest) => wait(shortened(ms), ...rest);
  globalThis.setTimeout = (work, ms, ...rest) => schedule(work, shortened(ms), ...rest);
  Module.syncBuiltinESMExports();
}
