// An agent's access, from its layers of configuration and the prefix rules.
import { memoize } from '../../common/collections.js';
import type { Source } from '../../common/origin.js';
import type { Access } from '../../model/agent.js';
import type { Capability } from '../../model/capabilities.js';
import { type Clause, clause, type Decision, mostOf, NO_ACCESS, plain } from '../../model/clauses.js';
import { EVERYTHING, type Language } from '../../patterns/language.js';
import { anyRegex } from '../../patterns/regex.js';
import { perStore, type Store } from '../../patterns/store.js';
import { type Node, strings, written } from '../../syntax/node.js';
import { accessFrom } from '../kit/model.js';
import { because } from '../kit/note.js';
import { toolsOfServer } from '../kit/servers.js';
import { Settings } from '../kit/settings.js';
import { type Layers, pathClauses, type Sandbox, sandboxesOf } from './sandbox.js';

const always = (decision: Decision, source: Source) => clause(decision, EVERYTHING, source);

const IN_SANDBOX: Clause = {
  ...always('allow', because('Codex runs a command that no rule names inside its sandbox')),
  isConfined: true,
};
const LEAVES_SANDBOX = always('ask', because('Codex asks before it goes beyond its sandbox'));
const BY_HINTS = always('ask', because("Codex asks before it calls a server's tool, unless the server calls it safe"));
const BUILT_IN_TOOL = always('allow', because('Codex has this tool by default'));
const FORCED_REMOVAL = because('Codex asks before a forced removal');

const forcedRemovals = perStore((store) => anyRegex(store, '(sudo )?rm -r?f( .*)?'));
const plainReads = perStore((store) =>
  anyRegex(store, '(cat|cd|cut|echo|find|grep|head|ls|nl|pwd|rg|stat|tail|wc|which|git (status|log|diff|show))( .*)?'),
);

/** With no sandbox, `never` approves what would have been a prompt of Codex's own. */
function unaskedBy(layers: Layers, { offBy }: Sandbox): Source | undefined {
  const policy = layers.one('approval_policy');
  return offBy && policy?.text === 'never' ? layers.sourceOf(policy) : undefined;
}

function unmatchedCommands(store: Store, layers: Layers, sandbox: Sandbox, isOutside: boolean): Clause[] {
  const policy = layers.one('approval_policy');
  const confined = isOutside ? LEAVES_SANDBOX : IN_SANDBOX;
  const rest = sandbox.offBy ? always('allow', sandbox.offBy) : confined;
  if (policy?.text === 'untrusted')
    return [{ ...rest, match: plainReads(store), language: plainReads(store) }, always('ask', layers.sourceOf(policy))];
  const unasked = unaskedBy(layers, sandbox);
  const removals = forcedRemovals(store);
  return [unasked ? clause('allow', removals, unasked) : clause('ask', removals, FORCED_REMOVAL), rest];
}

function serverClauses(store: Store, layers: Layers, name: string, byDefault: Clause): Clause[] {
  const server = new Settings(layers.all(['mcp_servers', name]));
  const isOff = server.one('enabled')?.value === false;
  const [all, toolOf] = [toolsOfServer(store, name), (tool: string) => store.exactly(`${name}/${tool}`)];
  const ofMode = (mode: Node | undefined, tools: Language) => {
    const prompt = mode?.text === 'prompt' && byDefault === BY_HINTS ? 'forcedAsk' : byDefault.decision;
    return mode ? clause(mode.text === 'approve' && !isOff ? 'allow' : prompt, tools, layers.sourceOf(mode)) : [];
  };
  const offered = server.one('enabled_tools');
  const listed = strings(offered).map((node) => ({ language: toolOf(node.text), origin: written(node) }));
  return [
    strings(server.one('disabled_tools')).map((node) => clause('deny', toolOf(node.text), layers.sourceOf(node))),
    offered ? clause('absent', all, layers.sourceOf(offered), listed) : [],
    ...server.members('tools').map((tool) => ofMode(tool.get('approval_mode'), toolOf(tool.name))),
    ofMode(server.one('default_tools_approval_mode'), all),
  ].flat();
}

/** A live search opens pages. It is the default where there is no sandbox. */
function liveSearchBy(layers: Layers, { offBy }: Sandbox): Source | undefined {
  const mode = layers.one('web_search');
  if (mode) return /^(cached|disabled)$/.test(mode.text) ? undefined : layers.sourceOf(mode);
  const older = ['features.web_search_request', 'features.web_search', 'tools.web_search'].map((key) =>
    layers.ifOn(key),
  );
  const flag = older.find(Boolean);
  return flag ? layers.sourceOf(flag) : offBy;
}

function accessUnder(store: Store, layers: Layers, sandbox: Sandbox, rules: Clause[], isOutside: boolean): Access {
  const [unasked, live] = [unaskedBy(layers, sandbox), liveSearchBy(layers, sandbox)];
  const otherTools = unasked ? always('allow', unasked) : BY_HINTS;
  return accessFrom({
    shell: () => [...rules, ...unmatchedCommands(store, layers, sandbox, isOutside)],
    fs_read: () => pathClauses(store, sandbox, 'read', LEAVES_SANDBOX),
    fs_write: () => pathClauses(store, sandbox, 'write', LEAVES_SANDBOX),
    sandbox_network: () => [...sandbox.hosts, LEAVES_SANDBOX],
    mcp: () => [
      ...layers.members('mcp_servers').flatMap(({ name }) => serverClauses(store, layers, name, otherTools)),
      otherTools,
    ],
    web_search: () => (layers.one('web_search')?.text === 'disabled' ? NO_ACCESS : [BUILT_IN_TOOL]),
    web_fetch: () => (live ? [always('allow', live)] : NO_ACCESS),
    subagent: () => [BUILT_IN_TOOL],
  });
}

/** For each action, the most that any of them gives. */
export const mostAccess = (ways: Access[]): Access =>
  memoize((capability: Capability) => mostOf(ways.map((way) => way(capability))));

/** `isOutside` asks which commands run outside the sandbox, and not which run at all. */
export function accessOf(store: Store, layers: Layers, rules: Clause[], isOutside = false): Access {
  const access = mostAccess(
    sandboxesOf(store, layers).map((sandbox) => accessUnder(store, layers, sandbox, rules, isOutside)),
  );
  const reviewer = layers.one('approvals_reviewer');
  if (!reviewer || reviewer.text === 'user') return access;
  const reviewed = (item: Clause): Clause =>
    plain(item.decision) === 'ask' ? { ...item, decision: 'evaluate', source: layers.sourceOf(reviewer) } : item;
  return memoize((capability: Capability) => access(capability).map(reviewed));
}
