import type { Capability } from '../../core/access/capabilities.js';
import { clause, type Clause, type Clauses, strictestWins } from '../../core/access/clauses.js';
import type { Access, RuleSet, Severity, Switch } from '../../core/access/model.js';
import { memoize } from '../../core/common/collections.js';
import { fileOrigin } from '../../core/common/origin.js';
import { code } from '../../core/common/text.js';
import { EVERYTHING } from '../../core/patterns/language.js';
import { type Node, strings } from '../../core/syntax/node.js';
import { v3Match, v3Wildcard } from '../engines/dialects.js';
import type { ConfigFile } from '../files/config-file.js';

const PREFIX = 'kiroAgent';

export const KNOWN_EDITOR_SETTINGS = [
  ...[
    'trustedCommands',
    'commandDenylist',
    'autoApproveAgentCommands',
    'trustedTools',
    'agentAutonomy',
    'configureMCP',
  ],
  ...[
    'agentIgnoreFiles',
    'mcpApprovedEnvVars',
    'modelSelection',
    'agentModelSelection',
    'enableTabAutocomplete',
    'enableDebugLogs',
  ],
];

/** The `kiroAgent.*` settings by their short names. The editor uses what it can of a file with a syntax error. */
export function editorSettings({ document, name }: ConfigFile): Map<string, Node> {
  const settings = name.endsWith('.code-workspace') ? document?.root?.get('settings') : document?.root;
  return new Map(
    (settings?.members ?? []).flatMap((node): [string, Node][] => {
      if (node.key === PREFIX) return node.members.map((inner) => [inner.name, inner]);
      return node.name.startsWith(`${PREFIX}.`) ? [[node.name.slice(PREFIX.length + 1), node]] : [];
    }),
  );
}

function shellRules(settings: Map<string, Node>): Clause[] {
  const approved = settings.get('autoApproveAgentCommands');
  return [
    ...strings(settings.get('commandDenylist')).map((entry) =>
      clause('deny', v3Wildcard(`*${entry.text}*`).language, entry),
    ),
    ...[...strings(settings.get('trustedCommands')), ...strings(approved)].map((entry) =>
      clause('allow', v3Match(entry.text).language, entry),
    ),
    ...(approved?.value === true ? [clause('allow', EVERYTHING, approved)] : []),
  ];
}

const accessOf = (settings: Map<string, Node>): Access =>
  memoize<Capability, Clauses>(() => strictestWins(shellRules(settings)));
const NO_SETTINGS = accessOf(new Map());

export const editorRuleSet = (file: ConfigFile): RuleSet => ({
  kind: 'editor',
  path: file.name,
  subject: 'in the IDE, agents',
  origin: fileOrigin(file.source.path),
  capabilities: ['shell'],
  access: accessOf(editorSettings(file)),
  baseline: NO_SETTINGS,
});

/** For each setting, its values in rising order; the user's own choice stands between them. */
const MODES: Record<string, [strict: string, lax: string, severity: Severity]> = {
  agentAutonomy: ['Supervised', 'Autopilot', 'medium'],
  configureMCP: ['Disabled', 'Enabled', 'high'],
};

/** For each list: the rank of an entry against its absence, and both in words. */
const LISTS: Record<string, [rank: number, listed: string, unlisted: string, severity: Severity]> = {
  trustedTools: [1, 'runs the tool % without asking', 'asks before it runs the tool %', 'medium'],
  mcpApprovedEnvVars: [1, 'gives MCP servers the variable %', 'keeps the variable % from MCP servers', 'high'],
  agentIgnoreFiles: [-1, 'hides what % lists', 'does not hide what % lists', 'medium'],
};

export function editorSwitches(file: ConfigFile): Switch[] {
  return [...editorSettings(file)].flatMap(([key, node]): Switch[] => {
    const [mode, list] = [Object.hasOwn(MODES, key) && MODES[key], Object.hasOwn(LISTS, key) && LISTS[key]];
    const setting = code(`${PREFIX}.${key}`);
    const unset = { rank: 0, state: `${setting} is left to each user`, value: 'unset' };
    if (mode) {
      const rank = node.text === mode[0] ? -1 : node.text === mode[1] ? 1 : 0;

      return [
        {
          name: `${file.name} ${key}`,
          topic: 'editor',
          setting: key,
          value: code(node.spelling),
          rank,
          unset,
          state: `${setting} is ${code(node.spelling)}`,
          severity: mode[2],
          origin: node,
        },
      ];
    }
    if (!list) return [];
    const [rank, listed, unlisted, severity] = list;
    const entries = strings(node).map((entry): Switch => {
      const say = (text: string) => `the IDE ${text.replace('%', () => code(entry.text))}`;
      const worst = entry.text === '*' && key === 'trustedTools' ? 'critical' : severity;
      return {
        name: `${file.name} ${key} ${entry.text}`,
        topic: 'editor',
        setting: entry.text,
        value: 'listed',
        rank,
        state: say(listed),
        unset: { rank: 0, state: say(unlisted), value: 'not listed' },
        severity: worst,
        origin: entry,
      };
    });
    if (rank > 0 || entries.length > 0) return entries;

    return [
      {
        name: `${file.name} ${key}`,
        topic: 'editor',
        setting: key,
        value: 'empty',
        rank: 1,
        state: 'the IDE honours no ignore file',
        unset,
        severity,
        origin: node,
      },
    ];
  });
}
