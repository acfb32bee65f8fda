import type { ValidateFunction } from 'ajv';
import { withinLimits } from '../common/errors.js';
import type { Flaw } from '../common/facts.js';
import type { Limit } from '../common/limit-table.js';
import { pastLimit, Tally } from '../common/limits.js';
import { Store } from '../patterns/store.js';
import { givenTwice, type Node, overridden } from '../syntax/node.js';
import { validate } from '../syntax/schema.js';
import type { SourceFile } from '../syntax/source-file.js';
import { validatorOf } from '../syntax/validators.js';
import { parseYaml } from '../syntax/yaml.js';
import { agentIds, repositoryPaths } from './globs.js';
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

export async function parsePolicyText(file: SourceFile): Promise<TeamPolicy> {
  const validator = await validatorOf('policy');
  const unreadable = (limit: Limit) => unreadablePolicy(file.text, pastLimit(limit));
  const read = withinLimits<TeamPolicy | { root: Node; faults: Fault[] }>(() => {
    const { root, error } = parseYaml(file, new Tally('runTokens'));
    return !root || error ? policyOf([], file.text, error && [error]) : { root, faults: faultsIn(root, validator) };
  }, unreadable);
  if (!('root' in read)) return read;
  const faults = [...read.faults, ...(await faultsOfServers(read.root, read.faults))];
  return withinLimits(() => {
    const policy = withoutFaults(read.root, file.text, faults);
    compilePatterns(policy);
    return policy;
  }, unreadable);
}
