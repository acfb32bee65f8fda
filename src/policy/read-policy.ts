import { Refusal, withinLimits } from '../common/errors.js';
import type { Fact, Flaw } from '../common/facts.js';
import { pastLimit, Tally } from '../common/limits.js';
import { fileOrigin } from '../common/origin.js';
import { Store } from '../patterns/store.js';
import { schemaNamed, yamlParser } from '../syntax/loaders.js';
import { givenTwice, type Node, overridden } from '../syntax/node.js';
import { validate } from '../syntax/schema.js';
import { SourceFile } from '../syntax/source-file.js';
import type { Tree } from '../tree/tree.js';
import { agentIds, repositoryPaths } from './globs.js';
import { policyOf } from './resolve-policy.js';
import { POLICY_PATH, type TeamPolicy } from './team-policy.js';

const schema = schemaNamed('policy');

const unreadable = (content: string, reason: Fact) =>
  policyOf([], content, [{ origin: fileOrigin(POLICY_PATH), reason: { kind: 'unreadable-policy', reason } }]);

function impossibleDates(root: Node): Node[] {
  const dates = root.get('waivers')?.items.flatMap((waiver) => waiver.get('expires') ?? []) ?? [];
  return dates.filter(
    ({ text }) => /^\d{4}-\d\d-\d\d$/.test(text) && new Date(Date.parse(text) || 0).toISOString().slice(0, 10) !== text,
  );
}

/** A key with nothing after it, as when its last entry was deleted, is as if it were absent. */
const isLeftEmpty = ({ value, keys }: Node) => value === null && keys.length === 1;

function checked(root: Node, content: string): TeamPolicy {
  const faults: (Flaw & { node: Node })[] = [
    ...overridden(root).map((node) => ({ node, ...givenTwice(node) })),
    ...validate(root, schema.get()).filter(({ kind, node }) => kind === 'unknown-key' || !isLeftEmpty(node)),
    ...impossibleDates(root).map((node) => ({
      node,
      origin: node,
      reason: { kind: 'no-such-day', day: node.text } as const,
    })),
  ];
  const spoilt = new Set(faults.map(({ node }) => node.keys[0]));
  return policyOf(
    root.members.filter((node) => !spoilt.has(node.key) && !isLeftEmpty(node)),
    content,
    faults.map(({ origin: { position }, reason, advice }) => ({ origin: { position }, reason, advice })),
  );
}

/** A pattern past a limit makes the file unreadable now, and not a later step fail. */
function compilePatterns(policy: TeamPolicy): void {
  const store = new Store();
  repositoryPaths(
    store,
    ...[...policy.ignore, ...policy.watch].map(({ glob }) => glob),
    ...policy.waivers.flatMap(({ path }) => path ?? []),
  );
  agentIds(
    store,
    ...policy.roles.flatMap(({ agents }) => agents),
    ...policy.waivers.flatMap(({ agent }) => agent ?? []),
  );
}

export async function parsePolicy(file: SourceFile): Promise<TeamPolicy> {
  const isBlank = !/^[ \t\uFEFF]*(?!---)[^#\s]/m.test(file.text);
  if (isBlank) return policyOf([], file.text);
  const [{ parseYaml }] = await Promise.all([yamlParser.load(), schema.load()]);
  return withinLimits(
    () => {
      const { root, error } = parseYaml(file, new Tally('runTokens'));
      if (!root || error) return policyOf([], file.text, error && [error]);
      const policy = checked(root, file.text);
      compilePatterns(policy);
      return policy;
    },
    (limit) => unreadable(file.text, pastLimit(limit)),
  );
}

/** `known` is a policy that was read before, and is not parsed again if the file is the same. */
export async function readPolicy(tree: Tree, known?: TeamPolicy): Promise<TeamPolicy> {
  const target = tree.resolve(POLICY_PATH);
  if (target.kind === 'unseen') return unreadable(target.id, target.reason);
  if (target.kind !== 'file') return policyOf([], '');
  await tree.load([target.path]);
  const content = tree.content(target.path);
  if ('problem' in content) return unreadable(target.entry.id, content.problem);
  const isKnown = known?.content === content.text && target.path === POLICY_PATH;
  return isKnown ? known : parsePolicy(new SourceFile(target.path, content.text));
}

export function refuseMistakes({ mistakes }: TeamPolicy, isOnBase = false): void {
  if (mistakes.length > 0) throw new Refusal({ kind: 'invalid-policy', mistakes, isOnBase });
}
