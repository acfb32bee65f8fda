import { lazy, unique } from '../../../common/collections.js';
import type { Fact } from '../../../common/facts.js';
import { fileOrigin } from '../../../common/origin.js';
import { clause, type Clause, strictestWins } from '../../../model/clauses.js';
import type { RuleSet, Switch, SwitchState } from '../../../model/model.js';
import type { Severity } from '../../../model/severity.js';
import { effectByName } from '../../../model/tool-names.js';
import { EVERYTHING } from '../../../patterns/language.js';
import type { Store } from '../../../patterns/store.js';
import { matchDialect, wildcardDialect } from '../../../policy/dialect.js';
import { type Node, strings, texts, written } from '../../../syntax/node.js';
import type { EditorList } from '../facts.js';
import type { KiroFile } from '../files/formats.js';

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
export function editorSettings({ document, name }: KiroFile): Map<string, Node> {
  const settings = name.endsWith('.code-workspace') ? document?.root?.get('settings') : document?.root;
  return new Map(
    (settings?.members ?? []).flatMap((node): [string, Node][] => {
      if (node.key === PREFIX) return node.members.map((inner) => [inner.name, inner]);
      return node.name.startsWith(`${PREFIX}.`) ? [[node.name.slice(PREFIX.length + 1), node]] : [];
    }),
  );
}

function shellRules(store: Store, settings: Map<string, Node>): Clause[] {
  const approved = settings.get('autoApproveAgentCommands');
  return [
    ...strings(settings.get('commandDenylist')).map((entry) =>
      clause('deny', wildcardDialect(store, `*${entry.text}*`).language, written(entry)),
    ),
    ...[...strings(settings.get('trustedCommands')), ...strings(approved)].map((entry) =>
      clause('allow', matchDialect(store, entry.text).language, written(entry)),
    ),
    ...(approved?.value === true ? [clause('allow', EVERYTHING, written(approved))] : []),
  ];
}

export const editorRuleSet = (store: Store, file: KiroFile): RuleSet => ({
  holds: { kind: 'in-the-editor' },
  path: file.name,
  origin: fileOrigin(file.source.path),
  capabilities: ['shell'],
  access: lazy(() => strictestWins(shellRules(store, editorSettings(file)))),
  baseline: () => [],
});

/** For each setting, its values in rising order; the user's own choice stands between them. */
const MODES: Record<string, [strict: string, lax: string, severity: Severity]> = {
  agentAutonomy: ['Supervised', 'Autopilot', 'medium'],
  configureMCP: ['Disabled', 'Enabled', 'high'],
};

/** For each list, the rank of an entry against its absence. */
const LISTS: Record<EditorList, [rank: number, severity: Severity]> = {
  trustedTools: [1, 'medium'],
  mcpApprovedEnvVars: [1, 'high'],
  agentIgnoreFiles: [-1, 'medium'],
};

const isList = (key: string): key is EditorList => Object.hasOwn(LISTS, key);

/** A trusted tool is trusted with any argument. */
function severityOfTool(name: string): Severity {
  if (/^\*$|bash|pwsh|shell|cmd|command|write|append|replace|delete_?file/i.test(name)) return 'critical';
  return /fetch|aws/i.test(name) || effectByName(name) !== undefined ? 'high' : 'medium';
}

/** People open a `.code-workspace` file under whatever name it has. */
const namesOfSwitch = ({ name: file }: KiroFile, name: string): Pick<Switch, 'name' | 'inAnyFile'> => ({
  name: `${file} ${name}`,
  inAnyFile: file.endsWith('.code-workspace') ? { file, name } : undefined,
});

/** `agentIgnoreFiles` takes the names of ignore files. An entry that is itself a path to hide does nothing. */
export const isPathToHide = ({ text }: Node): boolean => /[*?]|\/$|(^|\/)\.env(?!.*ignore)|\.(pem|key)$/.test(text);

function entrySwitch(file: KiroFile, list: EditorList, node: Node): Switch {
  const [rank, severity] = LISTS[list];
  const entry = node.text;
  return {
    ...namesOfSwitch(file, `${list} ${entry}`),
    topic: 'editor',
    setting: entry,
    isProtection: list === 'agentIgnoreFiles',
    value: 'listed',
    rank,
    state: { kind: 'editor-entry', list, entry, isListed: true },
    unset: { rank: 0, state: { kind: 'editor-entry', list, entry, isListed: false }, value: 'unlisted' },
    ...(list === 'trustedTools'
      ? { severity: severityOfTool(entry), coveredBy: `${file.name} ${list} *` }
      : { severity }),
    origin: node,
    isWritten: true,
  };
}

export function editorSwitches(file: KiroFile): Switch[] {
  return [...editorSettings(file)].flatMap(([key, node]): Switch[] => {
    const stateOf = (value?: string): Fact => ({ kind: 'editor-mode', key: `${PREFIX}.${key}`, value });
    const unset: SwitchState = { rank: 0, state: stateOf(), value: 'unset' };
    const whole = {
      ...namesOfSwitch(file, key),
      topic: 'editor',
      setting: key,
      isProtection: key === 'agentIgnoreFiles',
      unset,
      origin: node,
      isWritten: true,
    };
    const mode = Object.hasOwn(MODES, key) && MODES[key];
    if (mode) {
      const rank = node.text === mode[0] ? -1 : node.text === mode[1] ? 1 : 0;
      return [{ ...whole, value: { text: node.spelling }, rank, state: stateOf(node.spelling), severity: mode[2] }];
    }
    if (!isList(key)) return [];
    const entries = strings(node)
      .filter((entry) => key !== 'agentIgnoreFiles' || !isPathToHide(entry))
      .map((entry) => entrySwitch(file, key, entry));
    if (key !== 'agentIgnoreFiles' || entries.length > 0) return entries;
    return [{ ...whole, value: 'empty', rank: 1, state: { kind: 'no-ignore-file' }, severity: 'medium' }];
  });
}

/** The names of the ignore files that the editor is told to honour, beside Kiro's own. */
export const listedIgnoreFiles = (files: KiroFile[]): string[] =>
  unique(
    files.flatMap((file) => (file.kind === 'editor' ? texts(editorSettings(file).get('agentIgnoreFiles')) : [])),
  ).filter((name) => name !== '.kiroignore');
