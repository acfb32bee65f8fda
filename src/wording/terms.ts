import type { Written } from '../common/origin.js';
import { baseName } from '../common/paths.js';
import type { Example, Standing } from '../compare/change.js';
import { type Capability, isCapability, WHOLE } from '../model/capabilities.js';
import type { Decision } from '../model/clauses.js';
import type { LaunchName } from '../model/launch.js';
import type { RiskName } from '../model/risks.js';
import type { RunPlace, RunSummary } from '../model/run.js';
import { CAPABILITY_WORDS } from './capabilities.js';
import { code, codes, quotedApart } from './quote.js';

// The names of things, for the sentences that mention them.

export const DECISION_WORDS: Record<Decision, string> = {
  absent: 'no such tool',
  deny: 'denied',
  forcedAsk: 'always asks',
  ask: 'asks',
  evaluate: 'a model decides',
  allow: 'allowed',
};

const STANDINGS: Record<Extract<Standing, string>, string> = {
  ...DECISION_WORDS,
  on: 'on',
  off: 'off',
  unset: 'unset',
  listed: 'listed',
  unlisted: 'not listed',
  empty: 'empty',
  'not-run': 'not run',
  runs: 'runs by itself',
  unused: 'not used',
  connects: 'connects by itself',
  checks: 'checks tool calls',
  'old-settings': 'old settings',
  'new-settings': 'new settings',
  loaded: 'loaded',
};

const standingText = (standing: Standing) => (typeof standing === 'string' ? STANDINGS[standing] : code(standing.text));

export const isRewritten = ({ capability, shift }: Example): boolean =>
  (capability === 'command' || capability === 'server') && typeof shift[0] !== 'string';

export function shiftOf(example: Example): [string, string] {
  const [before, after] = example.shift;
  if (typeof before === 'string' || typeof after === 'string') return [standingText(before), standingText(after)];
  return quotedApart(before.text, after.text);
}

/** "run commands", or for an agent that could already do some of it, "run more commands". */
export function doing(capability: Capability, amount?: 'more' | 'some'): string {
  const { verb, object } = CAPABILITY_WORDS[capability];
  return object === undefined ? verb : `${verb} ${amount ? `${amount} ` : ''}${object}`;
}

/** The examples of these topics need no word before them. */
const BARE_TOPICS = ['command', 'server', 'setting'];

function wordBefore(topic: string): string {
  if (isCapability(topic)) return CAPABILITY_WORDS[topic].action;
  return BARE_TOPICS.includes(topic) ? '' : topic;
}

/** One action, such as "read `.env`". */
export function actionOf({ capability, resource }: Pick<Example, 'capability' | 'resource'>): string {
  // A made-up name says nothing that the kind of action does not.
  const isNameless = resource === WHOLE || (resource === 'example' && capability !== 'shell');
  if (isNameless && isCapability(capability)) return doing(capability);
  return `${wordBefore(capability)} ${code(resource)}`.trimStart();
}

/** How a decision lets an action happen. */
export function conditionText(decision: Decision): string {
  if (decision === 'allow') return 'without asking';
  return decision === 'evaluate' ? 'if a model agrees' : 'after asking';
}

/** Each completes "can …". */
export const RISK_WORDS: Record<RiskName, string> = {
  anyCommand: 'run any command',
  anyProgram: 'run any program',
  destroy: 'destroy data',
  publish: 'publish or deploy',
  printSecrets: 'print secrets',
  sendByCommand: 'send data to any host',
  throughOptions: 'start other programs through a tool',
  cloudIdentity: 'create cloud credentials or roles',
  cloudSecrets: 'read cloud secrets',
  writeAnywhere: 'write anywhere',
  writeStartup: 'write files that run by themselves',
  writeWorkflows: 'rewrite CI workflows',
  writeConfiguration: "rewrite agents' configuration",
  writeCommandCode: 'rewrite the code of a hook or a server',
  writeAgentSettings: "rewrite another agent tool's configuration",
  readSecrets: 'read secrets',
  fetchAnyHost: 'send data to any host',
  reachAnyHost: 'reach any host from the sandbox',
  anyServerTool: 'call any tool of an MCP server',
  destroyByTool: 'call MCP tools that destroy or publish',
  runByTool: 'call MCP tools that run code or queries',
  writeByTool: 'call MCP tools that write or send',
  awsIdentity: 'create AWS credentials or roles',
  awsDestroy: 'destroy AWS resources',
  awsSecrets: 'read AWS secrets',
  iamAdminister: 'do anything in AWS',
  iamEscalate: 'take more rights in AWS',
  iamHarm: 'read secrets or destroy resources in AWS',
};

/** Names a line, such as "`shell` in `allowedTools`". */
export function labelOfSource(source: Written, preposition = 'in'): string {
  const { key, pattern } = source;
  const entry = pattern === undefined ? 'an entry' : code(pattern);
  switch (source.kind) {
    case 'setting':
    case 'read-only':
    case 'sandbox':
      return code(pattern === undefined ? key : `${key}: ${pattern}`);
    case 'broken-deny':
      return `${entry} ${preposition} ${code(key)}, which is invalid and so refuses everything`;
    case 'rule':
    case 'exception': {
      const rule = `the ${code(`${source.effect} ${source.capability}`)} rule`;
      if (source.kind === 'exception') return `${entry} ${preposition} ${code(key)} of ${rule}`;
      return pattern === undefined ? `${rule} for everything` : `${entry} ${preposition} ${rule}`;
    }
    case 'statement': {
      const where = source.resources.length > 0 ? ` on ${codes(source.resources, 2)}` : '';
      return `the ${code(source.effect)} of ${pattern === undefined ? 'all other actions' : entry}${where}`;
    }
    default:
      return `${entry} ${preposition} ${code(key)}`;
  }
}

export const LAUNCH_NOUNS: Record<LaunchName['topic'] | 'guard' | 'ownGuard', string> = {
  guard: 'blocking hook',
  ownGuard: 'guard',
  hook: 'hook',
  mcp_server: 'MCP server',
  language_server: 'language server',
  watch: 'watch',
  plugin: 'plugin',
};

/** Only our own command is called a guard. Any other hook that can stop a call is a blocking hook. */
export const guardNoun = (isOwn: boolean | undefined): string => LAUNCH_NOUNS[isOwn ? 'ownGuard' : 'guard'];

export const launchNoun = ({ topic, guard, isOwnGuard }: LaunchName): string =>
  guard ? guardNoun(isOwnGuard) : LAUNCH_NOUNS[topic];

/** Such as "the MCP server `docs`". */
export function launchTitle(launch: LaunchName): string {
  if (launch.name === '') return `a ${launchNoun(launch)}`;
  return `the ${launchNoun(launch)} ${launch.topic === 'language_server' ? 'for ' : ''}${code(launch.name)}`;
}

/** An agent by its id, or with none the vendor's default agent. */
export const agentText = (id: string | undefined, vendorTitle: string): string =>
  id === undefined ? `${vendorTitle}'s default agent` : code(id);

/** Such as "the job `review` in `kiro.yml`". */
export function runTitle(place: RunPlace): string {
  if (place.kind === 'hook')
    return `${launchTitle(place.launch)}${place.owner === undefined ? '' : ` of ${code(place.owner)}`}`;
  if (place.kind === 'file') return code(place.path);
  const [noun, name] = place.kind === 'job' ? ['job', place.job] : ['step', place.step];
  return `${name === '' ? '' : `the ${noun} ${code(name)} in `}${code(baseName(place.workflow))}`;
}

/** Who can start a run. Empty outside CI. */
export function startersText({ events, openEvents }: Pick<RunSummary, 'events' | 'openEvents'>): string {
  if (openEvents.length > 0) return `Anyone can start it, by ${codes(openEvents, 3, 'or')}.`;
  return events.length > 0 ? `It starts on ${codes(events, 3)}.` : '';
}

/** Such as " through the `grep` tool", where a path is reached by another tool than the usual one. */
export const throughTool = (way: Capability | undefined): string =>
  way === undefined ? '' : ` through the ${code(way.replace(/_.*/, ''))} tool`;
