import type { ConfigFile, Problem } from '../model/config-file.js';
import type { Fact } from '../common/facts.js';
import { nearest } from '../common/suggest.js';
import type { Node } from '../syntax/node.js';
import { capitalized, suggestion } from '../wording/quote.js';
import { renaming } from './fixes.js';
import { keyPathOf } from './key-path.js';
import { defineMessages } from './message.js';
import type { Hit, Rule } from './rule.js';

/** What is known of a key that is ignored. */
interface Diagnosis {
  /** What to do instead, in a sentence. */
  advice?: string | undefined;
  /** The key that it is a misspelling of. */
  meant: string | undefined;
  losesRestriction: boolean;
}

const messages = defineMessages({
  ignored: ({ reason, losesRestriction, advice, meant }: Diagnosis & { reason: Fact }, { say, vendor }) =>
    `${capitalized(say(reason))}, so ${vendor} ignores it${losesRestriction ? ' and the restriction does not apply' : ''}.${suggestion(advice, meant)}`,
});

export type IgnoredKey = Problem & { node: Node };

export const isIgnoredKey = (problem: Problem): problem is IgnoredKey =>
  problem.kind === 'unknown-key' && !problem.fatal && problem.node !== undefined;

export const ignoredKeysIn = ({ loaded, problems }: ConfigFile): IgnoredKey[] =>
  loaded ? problems.filter(isIgnoredKey) : [];

export const isEmpty = ({ value, children }: Node): boolean =>
  !value || (typeof value === 'object' && children.length === 0);

const RESTRICTS = /den(y|ied)|block|disallow|exclud|forbid|restrict|confirm|^disabled(Tools)?$/i;

/** Whether a key, or one below it, is named like a restriction. `others` are a vendor's own such names. */
export function soundsRestrictive(node: Node, meant: string | undefined, others?: RegExp): boolean {
  if (isEmpty(node)) return false;
  const inner = node.descendants().filter((item) => !isEmpty(item));
  const names = [meant ?? node.name, ...inner.map((item) => (item.key === 'effect' ? item.text : item.name))];
  return names.some((name) => RESTRICTS.test(name) || others?.test(name));
}

/** A key that resembles nothing may be a note or another tool's, so by default it is only a notice. */
export function hitOfKey(
  { node, origin, reason }: Pick<IgnoredKey, 'node' | 'origin' | 'reason'>,
  diagnosis: Diagnosis,
  levelIfForeign: Hit['level'] = 'notice',
): Hit {
  const { advice, meant, losesRestriction } = diagnosis;
  const isRecognised = (advice ?? meant) !== undefined;
  const levelIfHarmless = isRecognised ? 'warning' : levelIfForeign;
  return {
    origin,
    key: keyPathOf(node),
    level: losesRestriction ? 'error' : levelIfHarmless,
    message: messages.ignored({ ...diagnosis, reason }),
    ...(isRecognised && { idle: node.spelling }),
    fix: meant === undefined || node.parent?.get(meant) ? undefined : renaming(node, meant),
  };
}

function checkFile(file: ConfigFile): Hit[] {
  return ignoredKeysIn(file).map((key) => {
    const meant = nearest(key.node.name, key.known);
    return hitOfKey(key, { meant, losesRestriction: soundsRestrictive(key.node, meant) });
  });
}

export const unknownKey: Rule = {
  id: 'unknown-key',
  level: 'warning',
  loudest: 'error',
  summary: 'The agent tool ignores a key, so what the key says does not apply.',
  check: { file: checkFile },
};
