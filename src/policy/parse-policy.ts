import type { ValidateFunction } from 'ajv';
import { withinLimits } from '../common/errors.js';
import type { Flaw } from '../common/facts.js';
import type { Limit } from '../common/limit-table.js';
import { pastLimit, Tally } from '../common/limits.js';
import { givenTwice, type Node, overridden } from '../syntax/node.js';
import { validate } from '../syntax/schema.js';
import type { SourceFile } from '../syntax/source-file.js';
import { validatorOf } from '../syntax/validators.js';
import { parseYaml } from '../syntax/yaml.js';
import { policyOf, unreadablePolicy } from './resolve-policy.js';
import type { TeamPolicy } from './team-policy.js';

function impossibleDates(root: Node): Node[] {
  const dates = root.get('waivers')?.items.flatMap((waiver) => waiver.get('expires') ?? []) ?? [];
  return dates.filter(
    ({ text }) => /^\d{4}-\d\d-\d\d$/.test(text) && new Date(Date.parse(text) || 0).toISOString().slice(0, 10) !== text,
  );
}

/** A key with nothing after it, as when its last entry was deleted, is as if it were absent. */
const isLeftEmpty = ({ value, keys }: Node) =>
  value === null && (keys.length === 1 || keys.join() === 'servers,approved');

type Fault = Flaw & { node: Node };

/** The libraries for ranges of versions are loaded only where there is a list. */
async function faultsOfServers(root: Node, known: Fault[]): Promise<Fault[]> {
  const spoilt = new Set(known.flatMap(({ node: { keys } }) => (keys[0] === 'servers' ? keys[2] : [])));
  const entries =
    root
      .get('servers')
      ?.get('approved')
      ?.items.filter(({ key }) => !spoilt.has(key)) ?? [];
  return entries.length > 0 ? entries.flatMap((await import('./servers/mistakes.js')).mistakesIn) : [];
}

function faultsIn(root: Node, validator: ValidateFunction): Fault[] {
  return [
    ...overridden(root).map((node) => ({ node, ...givenTwice(node) })),
    ...validate(root, validator).filter(({ kind, node }) => kind === 'unknown-key' || !isLeftEmpty(node)),
    ...impossibleDates(root).map((node) => ({
      node,
      origin: node,
      reason: { kind: 'no-such-day', day: node.text } as const,
    })),
  ];
}

function withoutFaults(root: Node, content: string, faults: Fault[]): TeamPolicy {
  const spoilt = new Set(faults.map(({ node }) => node.keys[0]));
  return policyOf(
    root.members.filter((node) => !spoilt.has(node.key) && !isLeftEmpty(node)),
    content,
    faults.map(({ origin: { position }, reason, advice }) => ({ origin: { position }, reason, advice })),
  );
}

const patternsOf = ({ ignore, watch, waivers, roles }: TeamPolicy) => ({
  paths: [...[...ignore, ...watch].map(({ glob }) => glob), ...waivers.flatMap(({ path }) => path ?? [])],
  ids: [...roles.flatMap(({ agents }) => agents), ...waivers.flatMap(({ agent }) => agent ?? [])],
});

/** A pattern past a limit makes the file unreadable now, and not a later step fail. Many policies have none. */
async function withPatternsCompiled(policy: TeamPolicy, unreadable: (limit: Limit) => TeamPolicy): Promise<TeamPolicy> {
  const { paths, ids } = patternsOf(policy);
  if (paths.length + ids.length === 0) return policy;
  const [{ Store }, { agentIds, repositoryPaths }] = await Promise.all([
    import('../patterns/store.js'),
    import('./globs.js'),
  ]);
  return withinLimits(() => {
    const store = new Store();
    repositoryPaths(store, ...paths);
    agentIds(store, ...ids);
    return policy;
  }, unreadable);
}

export async function parsePolicyText(file: SourceFile): Promise<TeamPolicy> {
  const validator = await validatorOf('policy');
  const unreadable = (limit: Limit) => unreadablePolicy(file.text, pastLimit(limit));
  const read = withinLimits<TeamPolicy | { root: Node; faults: Fault[] }>(() => {
    const { root, error } = parseYaml(file, new Tally('runTokens'));
    return !root || error ? policyOf([], file.text, error && [error]) : { root, faults: faultsIn(root, validator) };
  }, unreadable);
  if (!('root' in read)) return read;
  const faults = [...read.faults, ...(await faultsOfServers(read.root, read.faults))];
  const policy = withinLimits(() => withoutFaults(read.root, file.text, faults), unreadable);
  return withPatternsCompiled(policy, unreadable);
}
