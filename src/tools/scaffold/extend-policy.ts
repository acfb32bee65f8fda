import { LIMITS } from '../../common/limit-table.js';
import { type Addition, withAppended } from '../../syntax/append.js';
import { dataWith, END } from '../../syntax/edit.js';
import { policyRewriter } from '../repair/policy-edits.js';
import type { TestSpec } from './blueprint.js';
import type { NewRole } from './generate-ceilings.js';

/** Of each limit on a file. The rest is left for later edits. */
const USABLE_SHARE = 0.9;

/** As the parser counts them, with each key. */
function valuesIn(data: unknown): number {
  if (typeof data !== 'object' || data === null) return 1;
  const items: unknown[] = Array.isArray(data) ? data : Object.entries(data).flat();
  return items.reduce((sum: number, item) => sum + valuesIn(item), 1);
}

const bytesIn = (text: string) => new TextEncoder().encode(text).length;

/** What had room in the file. */
export interface Fitting<T> {
  items: T[];
  isAll: boolean;
}

/** Asks for no item after the first that does not fit. */
function takeWhile<T>(all: Iterable<T>, fits: (item: T) => boolean): Fitting<T> {
  const items: T[] = [];
  for (const item of all) {
    if (!fits(item)) return { items, isAll: false };
    items.push(item);
  }
  return { items, isAll: true };
}

interface Extended {
  text: string;
  roles: Fitting<NewRole>;
  tests: Fitting<TestSpec>;
}

/** Adds as many of the roles, and then of the tests, as leave the policy file within the limits of a file. */
export function extendPolicy(text: string, roles: Iterable<NewRole>, tests: Iterable<TestSpec>): Extended {
  const { notation, root } = policyRewriter(text).document;
  let values = valuesIn(root?.value);
  let bytes = bytesIn(text);
  const fits = (section: string, [key, value]: Addition) => {
    values += 1 + valuesIn(value);
    bytes += bytesIn(notation.onLines({ [section]: dataWith(undefined, [key], value) }, root).join('\r\n'));
    return values <= LIMITS.values * USABLE_SHARE && bytes <= LIMITS.fileBytes * USABLE_SHARE;
  };
  const ofRole = ({ name, agent, ceiling }: NewRole): Addition => [name, { agents: [agent], ceiling }];
  const ofTest = (test: TestSpec): Addition => [END, test];

  const fittingRoles = takeWhile(roles, (role) => fits('roles', ofRole(role)));
  const fittingTests = takeWhile(tests, (test) => fits('tests', ofTest(test)));
  const withRoles = withAppended(policyRewriter, text, 'roles', fittingRoles.items.map(ofRole));
  return {
    text: withAppended(policyRewriter, withRoles, 'tests', fittingTests.items.map(ofTest)),
    roles: fittingRoles,
    tests: fittingTests,
  };
}
