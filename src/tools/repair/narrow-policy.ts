// Writes stricter tests and lower ceilings into the policy file.
import { groupBy, isNonEmpty } from '../../common/collections.js';
import { Refusal } from '../../common/errors.js';
import { POLICY_PATH, type TeamPolicy } from '../../policy/team-policy.js';
import { applyEdit, type Edit, END, joinEdits } from '../../syntax/edit.js';
import { columnOf, isBracketed, lastOffset, lineBreakOf, lineEnd } from '../../syntax/layout.js';
import type { Key, Node } from '../../syntax/node.js';
import type { Rewriter } from '../../syntax/rewrite.js';
import type { BrokenTest } from './carry-tests.js';
import type { LowerCeiling } from './lower-ceilings.js';
import { policyRewriter } from './policy-edits.js';

/** One test or role, with its edits. Their keys start at that test or role. */
interface PartEdit {
  keys: Key[];
  edit: (part: Rewriter) => void;
}

/** A rewriter parses its text after each edit, so each part is edited as a file of its own and then put back. */
function editOfPart(node: Node, { edit }: PartEdit): Edit {
  const { file, start } = node;
  // A comment after a block's last value belongs to that line.
  const end = isBracketed(node) ? node.end : lineEnd(file.text, lastOffset(node));
  const indent = ' '.repeat(columnOf(file.text, start));
  const part = policyRewriter(indent + file.text.slice(start, end));
  edit(part);
  return { start, end, text: part.text.trim().replace(/\r?\n/g, lineBreakOf(file.text)) };
}

function moveExpectations(test: Rewriter, broken: BrokenTest[]): void {
  for (const { action, replacement } of broken) {
    if (replacement === undefined) continue;
    const { expected, capability, resource } = action;
    const placeIn = (list: string) => test.nodeAt([list, capability])?.items.find(({ text }) => text === resource);
    if (!placeIn(replacement)) test.set([replacement, capability, END], resource);
    const old = placeIn(expected);
    if (old) test.prune(old.keys);
  }
}

function replaceRules(role: Rewriter, { role: { ceiling = [] }, dropped, added }: LowerCeiling): void {
  role.splice(
    ['ceiling'],
    dropped.map((rule) => ceiling.indexOf(rule)),
    added,
  );
}

export function narrowedPolicy({ content, tests }: TeamPolicy, broken: BrokenTest[], lower: LowerCeiling[]): string {
  const byTest = groupBy(broken, ({ test }) => test);
  const parts = [
    ...tests.flatMap((test, index): PartEdit[] => {
      const own = byTest.get(test);
      return own ? [{ keys: ['tests', index], edit: (part) => moveExpectations(part, own) }] : [];
    }),
    ...lower.map((item): PartEdit => ({ keys: ['roles', item.role.name], edit: (part) => replaceRules(part, item) })),
  ];
  if (parts.length === 0) return content;
  const policy = policyRewriter(content);
  const edits = parts.map((part) => {
    const node = policy.nodeAt(part.keys);
    if (!node) throw new Refusal({ kind: 'cannot-edit', path: POLICY_PATH, keys: part.keys.map(String) });
    return editOfPart(node, part);
  });
  return isNonEmpty(edits) ? applyEdit(content, joinEdits(content, edits)) : content;
}

/** The tests and roles that share text with another through a YAML alias. An edit of one would change the other too. */
export function aliasedParts({ content, tests, roles }: TeamPolicy): Set<unknown> {
  const root = /[\s[{,]&\S/.test(content) ? policyRewriter(content).document.root : undefined;
  const shared = root?.descendants().filter(({ alias }) => alias) ?? [];
  const isAliased = (node: Node | undefined) =>
    node !== undefined &&
    shared.some(
      ({ start, end, alias: [at] = [start] }) =>
        (start < node.end && node.start < end) || (node.start <= at && at < node.end),
    );
  return new Set([
    ...tests.filter((_, index) => isAliased(root?.get('tests')?.get(index))),
    ...roles.filter(({ name }) => isAliased(root?.get('roles')?.get(name))),
  ]);
}
