import { TestEnvironment } from 'jest-environment-node';
import { setFlagsFromString } from 'node:v8';
import { runInContext } from 'node:vm';

// Each test file loads the source anew, and V8 would spend half of the file's time optimising it again.
// A long fuzzing run does repay that.
if (!process.env.FUZZ_RUNS) {
  setFlagsFromString('--no-turbo-inlining');
  // Later versions of Node have no such flag.
  if (process.version.startsWith('v20.')) setFlagsFromString('--interrupt-budget=700000');
}

const BUILT_INS =
  'Array, BigInt, Boolean, Int32Array, JSON, Map, Math, Number, Object, Promise, RegExp, Set, String, Symbol, Uint8Array, Uint32Array, WeakMap';

/**
 * In Jest's sandbox each use of a global is a slow call into Node, and a constant of the same name is not.
 * Jest's `sandboxInjectedGlobals` does the same, but not for ES modules.
 */
export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    runInContext(`const { ${BUILT_INS} } = globalThis;`, this.getVmContext());
  }
}
