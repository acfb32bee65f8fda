import { groupBy, unique } from '../../common/collections.js';
import { canonical } from '../../common/digest.js';
import { fileOrigin } from '../../common/origin.js';
import { baseName } from '../../common/paths.js';
import type { Access, Reading } from '../../model/agent.js';
import type { Clause } from '../../model/clauses.js';
import type { Hook } from '../../model/launch.js';
import type { Doubt } from '../../model/model.js';
import type { Store } from '../../patterns/store.js';
import { Node } from '../../syntax/node.js';
import { code } from '../../wording/quote.js';
import { environmentOf } from '../kit/environment.js';
import { type HookFormat, hooksIn } from '../kit/hooks.js';
import { sortKeys } from '../kit/keys.js';
import { PLAIN_HOOK, program } from '../kit/launches.js';
import { modelOf, type Part } from '../kit/model.js';
import { note } from '../kit/note.js';
import { serversIn } from '../kit/servers.js';
import { nodeAt, Settings } from '../kit/settings.js';
import { doubtAboutKey } from '../kit/unjudged.js';
import { accessOf, mostAccess } from './access.js';
import { declaredAgents } from './agent-files.js';
import { overridesOfOuter, unjudgedIn, unjudgedInHookFile } from './doubts.js';
import { isHarmlessKey, KEYS, SERVERS } from './keys.js';
import { CODEX, type CodexFile, type FileKind } from './layout.js';
import { decideCommandLine, ruleClauses, ruleDoubts } from './rules.js';
import { Layers, profileOf } from './sandbox.js';
import { switchesOf } from './switches.js';

const HOOKS: HookFormat = {
  triggers: {},
  commandKeys: ['command', 'commandWindows', 'command_windows'],
  timeout: [['timeout'], 1000, 600],
  harmless: /^additionalContextLimit$/,
};

const OUTSIDE = note('This is about commands that run outside the sandbox.');
const EVERY_LAYER = note("This holds in versions that honour the limits of a profile or of an agent's file.");

/** `further` are layers that only some versions honour, so their grants count and their limits are not relied on. */
function accessWith(store: Store, rules: Clause[], config: Node[], further: Node[]) {
  const ways = further.length > 0 ? [[...further, ...config], config] : [config];
  const under = (isOutside: boolean) => ways.map((roots) => accessOf(store, new Layers(roots), rules, isOutside));
  const inside = under(false);
  const [access, outside] = [mostAccess(inside), mostAccess(under(true))];
  const unconfined: Access = (capability) => (capability === 'shell' ? outside : access)(capability);
  const readings: Reading[] = [
    { note: OUTSIDE, access: unconfined, needsBoth: true, showsLosses: true },
    { note: EVERY_LAYER, access: inside[0] ?? access, needsBoth: true },
  ];
  return { access, readings };
}

/** `features.hooks` turns off every hook but `notify`. */
function hooksOf(store: Store, owner: Node, config: Node[]): Hook[] {
  const toggle = config[0]?.get('features')?.first('hooks', 'codex_hooks');
  return hooksIn(store, owner.get('hooks'), HOOKS).map((hook) => ({
    ...hook,
    enabled: toggle?.value !== false,
    toggle,
  }));
}

function launchesOf(store: Store, layer: Node, config: Node[]) {
  const [notify, list] = [layer.get('notify'), layer.get('mcp_servers')];
  const variables = nodeAt(layer, 'shell_environment_policy.set')?.members ?? [];
  const afterTurns: Hook[] = notify?.items.length
    ? [{ ...PLAIN_HOOK, ...program(Node.object(layer.file, 0), notify), name: 'notify', trigger: 'Stop' }]
    : [];
  return {
    servers: serversIn(store, list, SERVERS, config.includes(layer)).map((server) => ({
      ...server,
      limitsTools: list?.get(server.name)?.members.some(({ name }) => /tools/.test(name)) ?? false,
    })),
    hooks: [...hooksOf(store, layer, config), ...afterTurns, ...environmentOf(CODEX, variables).hooks],
  };
}

function settingsOf(store: Store, layer: Node, config: Node[], who: string): Part {
  const { doubts, unanalysed } = sortKeys(layer, KEYS);
  const all = [...doubts, ...unjudgedIn(layer, config).map(doubtAboutKey)];
  return {
    switches: switchesOf(store, layer, who),
    doubts: all.map((doubt) => ({ ...doubt, path: `${who} ${doubt.path}` })),
    unanalysed,
  };
}

function agentPart(store: Store, file: CodexFile, rules: Clause[], config: Node[]): Part {
  const layer = file.loaded;
  if (!layer) return {};
  const declared = declaredAgents(config[0]).find(({ path }) => path === file.name);
  const name = layer.get('name')?.text ?? declared?.name ?? baseName(file.name).replace(/\.toml$/, '');
  const stated = layer.members.filter((node) => !isHarmlessKey(node.name)).map(({ key, value }) => [key, value]);
  const shared = new Settings([...profileOf(config), ...config]);
  const inherited = shared.one('default_permissions') ? '' : (shared.one('sandbox_mode')?.text ?? 'workspace-write');
  const subagent = {
    name,
    file,
    stated,
    allowsMore: stated.some(([key, value]) => key !== 'sandbox_mode' || (value !== 'read-only' && value !== inherited)),
    description: layer.get('description')?.text ?? '',
    ...accessWith(store, rules, config, [layer, ...profileOf([layer, ...config])]),
    ...launchesOf(store, layer, config),
  };
  return { ...settingsOf(store, layer, config, `Codex's agent ${code(name)}`), subagents: [subagent] };
}

/** Agents that share a name and differ in what they state. */
function namesakes(parts: Part[]): Doubt[] {
  const byName = groupBy(
    parts.flatMap(({ subagents = [] }) => subagents),
    ({ name }) => name,
  );
  return [...byName].flatMap(([name, agents]) => {
    const stated = unique(agents.map((agent) => canonical(agent.stated)));
    const reason = note(`several files define the agent ${code(name)}, and which of them counts is not documented`);
    const origin = fileOrigin(agents[0].file.source.path);
    return stated.length > 1 ? { path: name, content: stated.sort().join(), mayApply: true, reason, origin } : [];
  });
}

export const CODEX_MODEL = modelOf<FileKind>({
  vendor: CODEX,
  decideCommandLine,
  builtInDelegates: ['explorer', 'worker'],
  starter: async () => (await import('./starter.js')).CODEX_STARTER,
  lower(store, ofKind) {
    const config = ofKind('config').flatMap(({ loaded }) => loaded ?? []);
    const [rules, profile] = [ruleClauses(store, ofKind('rules')), profileOf(config)];

    const agents = ofKind('agent').map((file) => agentPart(store, file, rules, config));
    const hookFiles = ofKind('hooks').flatMap(({ loaded }) => loaded ?? []);
    return {
      file: [...ofKind('config'), ...ofKind('rules'), ...ofKind('hooks')][0],
      ...accessWith(store, rules, config, profile),
      parts: [
        ...config.map((layer) => ({
          ...settingsOf(store, layer, config, 'Codex'),
          ...launchesOf(store, layer, config),
        })),
        ...profile.map((layer) => settingsOf(store, layer, config, "Codex's profile")),
        ...hookFiles.map((root) => ({
          doubts: unjudgedInHookFile(root).map(doubtAboutKey),
          hooks: hooksOf(store, root, config),
        })),
        { doubts: ofKind('rules').flatMap(ruleDoubts) },
        ...agents,
        { doubts: namesakes(agents) },
      ],
    };
  },
  lowerStrays: (parsed) => ({ doubts: overridesOfOuter(parsed).map(doubtAboutKey) }),
});
