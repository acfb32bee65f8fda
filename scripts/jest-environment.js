import { TestEnvironment } from 'jest-environment-node';
import { AsyncLocalStorage } from 'node:async_hooks';
import { setFlagsFromString } from 'node:v8';
import { runInContext } from 'node:vm';
import { MODEST_OPTIMISING, runInWarmProcess } from '../__tests__/support/warm-processes.js';
import { sharedModule } from './jest-shared-source.js';

// A long fuzzing run does repay full optimising.
if (!process.env.FUZZ_RUNS) for (const flag of MODEST_OPTIMISING) setFlagsFromString(flag);

// Jest makes an AsyncLocalStorage for each test file and never disables it. Each of them would slow every later promise
// of the worker, and keep its sandbox in memory.
const storages = new Set();
const { run } = AsyncLocalStorage.prototype;
AsyncLocalStorage.prototype.run = function (...args) {
  storages.add(this);
  return run.apply(this, args);
};

const BUILT_INS =
  'Array, BigInt, Boolean, Int32Array, JSON, Map, Math, Number, Object, Promise, RegExp, Set, String, Symbol, Uint8Array, Uint32Array, WeakMap';

export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    // These belong to the worker, and outlast a test file.
    Object.assign(this.global, { sharedModule, runInWarmProcess });
    // With one Error class, `instanceof` holds between the sandbox and the shared source.
    this.global.Error = Error;
    // In Jest's sandbox each use of a global is a slow call into Node, and a constant of the same name is not.
    // Jest's `sandboxInjectedGlobals` does the same, but not for ES modules.
    runInContext(`const { ${BUILT_INS} } = globalThis;`, this.getVmContext());
  }

  async teardown() {
    for (const storage of storages) storage.disable();
    storages.clear();
    await super.teardown();
  }
}
