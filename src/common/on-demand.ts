import { lazy } from './collections.js';

/** Code that many runs never need. Whoever knows that it will be needed loads it, and after that nothing waits. */
export interface OnDemand<T> {
  load: () => Promise<T>;
  get: () => T;
  ifLoaded: () => T | undefined;
}

export function onDemand<T>(importCode: () => Promise<T>): OnDemand<T> {
  let code: T | undefined;
  return {
    load: lazy(async () => (code = await importCode())),
    ifLoaded: () => code,
    get() {
      if (code === undefined) throw new Error('Some code was used before it was loaded.');
      return code;
    },
  };
}
