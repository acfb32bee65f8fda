import { TestEnvironment } from 'jest-environment-node';
import { runInContext } from 'node:vm';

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
