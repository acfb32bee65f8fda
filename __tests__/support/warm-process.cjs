// Runs a bundle of dist/ once for each message, as `node BUNDLE ARGS` would. Each run evaluates the bundle's files anew, so
// no state carries over. What stays is Node itself and the compiled code, which are most of the cost of a short run.
const { readFileSync, realpathSync } = require('node:fs');
const { isBuiltin } = require('node:module');
const path = require('node:path');
const timers = require('node:timers/promises');
const { compileFunction } = require('node:vm');

const PARAMETERS = ['exports', 'require', 'module', '__filename', '__dirname'];
const compiled = new Map();

function compile(file) {
  const source = readFileSync(file, 'utf8');
  compiled.set(file, compileFunction(source, PARAMETERS, { filename: file }));
  return compiled.get(file);
}

function load(file, modules = new Map()) {
  if (modules.has(file)) return modules.get(file).exports;
  const [module, folder] = [{ exports: {} }, path.dirname(file)];
  modules.set(file, module);
  const requireHere = (name) => (isBuiltin(name) ? require(name) : load(path.join(folder, name), modules));
  (compiled.get(file) ?? compile(file)).call(module.exports, module.exports, requireHere, module, file, folder);
  return module.exports;
}

// The product waits for multiples of a quarter second before it asks GitHub again. The stand-in counts requests and not time, so
// those waits are cut short. Other timers, such as those of the HTTP client, stay as they are.
const shortened = (ms) => (process.env.GITHUB_API_URL && ms % 250 === 0 && ms < 5_000 ? ms / 25 : ms);
const [wait, schedule] = [timers.setTimeout, globalThis.setTimeout];
timers.setTimeout = (ms, ...rest) => wait(shortened(ms), ...rest);
globalThis.setTimeout = (work, ms, ...rest) => schedule(work, shortened(ms), ...rest);

// A review calls this with no code once its output is written, only to save time. Any other exit ends the process.
const exit = process.exit;
process.exit = (code) => code === undefined || exit(code);

process.on('message', ({ script, args, cwd, env, endMark }) => {
  process.chdir(cwd);
  process.argv = [process.execPath, script, ...args];
  for (const name of Object.keys(process.env)) delete process.env[name];
  // The command's own cache is tested in processes of its own.
  Object.assign(process.env, env, { NODE_DISABLE_COMPILE_CACHE: '1' });

  // A run is over when Node would exit.
  process.channel.unref();
  process.once('beforeExit', () => {
    const status = process.exitCode ?? 0;
    process.exitCode = undefined;
    process.stdout.removeAllListeners('error');
    for (const stream of [process.stdout, process.stderr]) stream.write(`${endMark}${status}\n`);
    process.channel.ref();
  });
  load(realpathSync(script));
});
