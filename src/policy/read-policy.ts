import * as validators from '../core/syntax/validators.generated.js';
import { cached } from '../core/common/collections.js';
import { UserError, withinLimits } from '../core/common/errors.js';
import { fileOrigin, type Origin } from '../core/common/origin.js';
import { capitalized, code, printable } from '../core/common/text.js';
import { type Node, overridden } from '../core/syntax/node.js';
import { validate } from '../core/syntax/schema.js';
import { SourceFile } from '../core/syntax/source-file.js';
import { parseYaml } from '../core/syntax/yaml.js';
import type { Tree } from '../core/tree/tree.js';
import { type Mistake, POLICY_PATH, policyOf, type TeamPolicy } from './team-policy.js';

const unusable = (content: string, origin: Origin, fault: string) =>
  policyOf([], content, [{ origin, message: `${capitalized(fault)}.` }]);

const unreadable = (content: string, reason: string) =>
  unusable(content, fileOrigin(POLICY_PATH), `the file cannot be read: ${reason}`);

function impossibleDates(root: Node): Node[] {
  const dates = root.get('waivers')?.items.flatMap((waiver) => waiver.get('expires') ?? []) ?? [];
  return dates.filter(
    ({ text }) => /^\d{4}-\d\d-\d\d$/.test(text) && new Date(Date.parse(text) || 0).toISOString().slice(0, 10) !== text,
  );
}

function checked(root: Node, content: string): TeamPolicy {
  const faults: (Mistake & { node: Node })[] = [
    ...overridden(root).map((node) => ({ node, origin: node, message: `${code(node.name)} is given twice.` })),
    ...validate(root, validators.policy).map(({ node, origin, message, advice }) => ({
      node,
      origin,
      message: `${capitalized(message)}.${advice}`,
    })),
    ...impossibleDates(root).map((node) => ({
      node,
      origin: node,
      message: `${code(node.text)} is no day of the calendar.`,
    })),
  ];
  const spoilt = new Set(faults.map(({ node }) => node.keys[0]));
  return policyOf(
    root.members.filter(({ key }) => !spoilt.has(key)),
    content,
    faults,
  );
}

function parsePolicy(file: SourceFile): TeamPolicy {
  const isBlank = !/^[ \t\uFEFF]*(?!---)[^#\s]/m.test(file.text);
  if (isBlank) return policyOf([], file.text);
  return withinLimits(
    () => {
      const { root, error } = parseYaml(file);
      return root && !error
        ? checked(root, file.text)
        : unusable(file.text, error?.origin ?? fileOrigin(file.path), error?.message ?? 'it is empty');
    },
    (limit) => unreadable(file.text, `it is ${limit}`),
  );
}

const policies = new Map<string, TeamPolicy>();

export async function readPolicy(tree: Tree): Promise<TeamPolicy> {
  const target = tree.resolve(POLICY_PATH);
  if (target.kind === 'unseen') return unreadable(target.id, target.reason);
  if (target.kind !== 'file') return policyOf([], '');
  await tree.load([target.path]);
  const content = tree.content(target.path);
  if ('problem' in content) return unreadable(target.entry.id, content.problem);
  return cached(policies, `${target.path}\0${content.text}`, () =>
    parsePolicy(new SourceFile(target.path, content.text)),
  );
}

export function mistakesError({ mistakes }: TeamPolicy, advice = ''): UserError {
  const lines = mistakes.map(
    ({ origin: { position }, message }) =>
      `${printable(position.path)}:${position.line}:${position.column}: ${message}`,
  );
  return new UserError([...lines.slice(0, 20), advice].filter(Boolean).join('\n'));
}

export async function readValidPolicy(tree: Tree): Promise<TeamPolicy> {
  const policy = await readPolicy(tree);
  if (policy.mistakes.length > 0) throw mistakesError(policy);
  return policy;
}
