// Actions that are not known, and that may start a vendor's agent going by their name or their inputs.
import { withoutRef } from '../../ci/action-names.js';
import { type ActionStart, noOptions } from '../../reach/starter.js';

/** Secrets are compared as the job's. */
export const HARMLESS_INPUT =
  /prompt|instructions|model|effort|version|api[-_]?key|token|timeout|^(base_branch|branch_prefix)$/i;
const ONLY_INSTALLS = /setup|install/;
const INPUT_OF_INSTALLER = /version|cache|api[-_]?key|token/i;
/** AWS has a deployment tool that is also called Copilot. */
const OF_ANOTHER_PRODUCT = /aws.*copilot|copilot.*aws/;

/** A fork may have any name, but keeps the input that holds the program's arguments. */
export const takesArgumentsFor = (vendor: string, inputs: ReadonlyMap<string, string>): boolean =>
  [...inputs.keys()].some((key) => key.toLowerCase().replace('-', '_') === `${vendor}_args`);

/** `vendor` is the word that the vendor's own actions are named by. An owner's name counts only if it is that word. */
export function mayStartAgent(vendor: string, uses: string, inputs: ReadonlyMap<string, string>): boolean {
  const name = withoutRef(uses).toLowerCase();
  const [owner, ...path] = name.split('/');
  const isNamed = (owner === vendor || path.join('/').includes(vendor)) && !OF_ANOTHER_PRODUCT.test(name);
  const onlyInstalls = ONLY_INSTALLS.test(name) && [...inputs.keys()].every((key) => INPUT_OF_INSTALLER.test(key));
  return (isNamed && !onlyInstalls) || takesArgumentsFor(vendor, inputs);
}

/** Nothing is known of what it does with its inputs, except that it most likely passes on a flag that `trustsAll`. */
export function unknownActionStart(
  uses: string,
  inputs: ReadonlyMap<string, string>,
  trustsAll: (word: string) => boolean,
): ActionStart {
  const name = withoutRef(uses);
  const flagIn = (value: string) => value.match(/--[\w-]+/g)?.find(trustsAll);
  const counting = [...inputs].filter(
    ([key, value]) => !HARMLESS_INPUT.test(key) || /--(trust|allow)/.test(value) || flagIn(value),
  );
  const options = {
    ...noOptions(),
    trustsAllBy: counting.map(([, value]) => flagIn(value)).find(Boolean),
    unresolved: [name.toLowerCase(), ...counting.map(([key, value]) => `${key.toLowerCase()}=${value}`)],
  };
  return { options, grants: [], doubt: { kind: 'run-unknown-action', name } };
}
