import { type Capability, isPath } from '../../../model/capabilities.js';
import type { Agent } from '../../../model/model.js';
import { liesOutside } from '../../../model/paths.js';
import { unique } from '../../../common/collections.js';
import { digest } from '../../../common/digest.js';
import { EVERYTHING } from '../../../patterns/language.js';
import type { Store } from '../../../patterns/store.js';
import { END } from '../../../syntax/edit.js';
import { type Node, strings, texts } from '../../../syntax/node.js';
import type { Rewriter } from '../../../syntax/rewrite.js';
import type { FormEntry, FormList, FormSection, PatternSyntax } from '../../../tools/editor/agent-form.js';
import { V2_LISTS } from '../engines/v2/rules.js';
import { settingsOf, trustedBy, V2_TOOLS } from '../engines/v2/tools.js';
import { capabilitiesNamed, dialectOf } from '../../../policy/dialect.js';

// The lists of an agent's file in each dialect, with the way to add to each.

export interface FileEntry extends FormEntry {
  node: Node;
  /** Set where the entry is a rule with no pattern. */
  isWholeRule?: boolean;
}

export interface FileList extends FormList {
  entries: FileEntry[];
  add(file: Rewriter, text: string): void;
}

export interface FileSection extends FormSection {
  lists: FileList[];
}

type Unnamed = Omit<FileEntry, 'id' | 'position'>;

function listOf(id: string, effect: FormList['effect'], entries: Unnamed[], add: FileList['add']): FileList {
  const seen = new Map<string, number>();
  const named = entries.map((entry) => {
    seen.set(entry.text, (seen.get(entry.text) ?? 0) + 1);
    return { ...entry, position: entry.node.position, id: digest(id, entry.text, seen.get(entry.text)) };
  });
  return { id, effect, entries: named, add };
}

const hasTool = (agent: Agent | undefined, capability: Capability) =>
  !agent?.access(capability).some(({ decision, language }) => decision === 'absent' && language === EVERYTHING);

const V3_SUBJECTS = ['shell', 'fs_write', 'fs_read', 'web_fetch', 'mcp', 'subagent'];
const RULES_KEYS = ['permissions', 'rules'];

function v3Lists(store: Store, root: Node, subject: string, effect: 'allow' | 'ask' | 'deny' | 'evaluate'): FileList[] {
  const [capability = 'shell'] = capabilitiesNamed(subject);
  const rulesIn = (list: Node | undefined) =>
    (list?.items ?? []).filter(
      (rule) => rule.get('capability')?.text === subject && rule.get('effect')?.text === effect,
    );
  const rules = rulesIn(root.get('permissions')?.get('rules'));
  const entriesIn = (rule: Node, key: 'match' | 'exclude') =>
    strings(rule.get(key)).map((node) => ({
      node,
      text: node.text,
      language: node.text === '*' ? EVERYTHING : dialectOf(capability, key)(store, node.text).language,
    }));
  const patterns = rules.flatMap((rule): Unnamed[] =>
    rule.get('match')?.items.length
      ? entriesIn(rule, 'match')
      : [{ node: rule, text: '*', language: EVERYTHING, isWholeRule: true }],
  );
  const exceptions = rules.flatMap((rule) => entriesIn(rule, 'exclude'));

  // Kiro drops a rule that names a path outside the workspace, so such a path joins no other.
  const staysApart = (text: string) => text === '*' || (isPath(capability) && liesOutside(text));
  const list = listOf(`v3 ${subject} ${effect}`, effect, patterns, (file, text) => {
    const host = rulesIn(file.nodeAt(RULES_KEYS)).find(
      (rule) =>
        !rule.get('exclude') &&
        texts(rule.get('match')).length > 0 &&
        ![text, ...texts(rule.get('match'))].some(staysApart),
    );
    if (host) file.set([...host.keys, 'match', END], text);
    else file.set([...RULES_KEYS, END], { capability: subject, match: [text], effect });
  });
  const exceptionList = listOf(`${list.id} except`, 'except', exceptions, (file, text) => {
    for (const rule of rulesIn(file.nodeAt(RULES_KEYS))) file.set([...rule.keys, 'exclude', END], text);
  });
  return [
    ...(effect !== 'evaluate' || rules.length > 0 ? [list] : []),
    ...(exceptions.length > 0 ? [exceptionList] : []),
  ];
}

export function v3Sections(store: Store, root: Node, agent: Agent | undefined): FileSection[] {
  const written = (root.get('permissions')?.get('rules')?.items ?? []).map(
    (rule) => rule.get('capability')?.text ?? '',
  );
  return unique([...V3_SUBJECTS, ...written.filter((name) => capabilitiesNamed(name).length > 0)]).map((subject) => {
    const capabilities = capabilitiesNamed(subject);
    const isAboutPaths = capabilities.every(isPath);
    return {
      ...{ subject, isAboutPaths, hasTool: capabilities.some((capability) => hasTool(agent, capability)) },
      syntax: isAboutPaths ? 'glob' : subject === 'web_fetch' ? 'host' : 'wildcard',
      lists: (['allow', 'ask', 'deny', 'evaluate'] as const).flatMap((effect) => v3Lists(store, root, subject, effect)),
    };
  });
}

export const selectsServerTools = (entry: string): boolean => /^@(?!builtin\b)/.test(entry);

export const settingsKeysOf = (root: Node, capability: Capability): string[] => [
  'toolsSettings',
  settingsOf(root, capability)?.name ?? V2_TOOLS[capability]?.spellings[0] ?? '',
];

const V2_SYNTAX: Partial<Record<Capability, PatternSyntax>> = {
  shell: 'regex',
  web_fetch: 'url-regex',
  aws: 'wildcard',
  subagent: 'wildcard',
};

export function v2Sections(store: Store, root: Node, agent: Agent | undefined): FileSection[] {
  const subjects = (['shell', 'fs_write', 'fs_read', 'grep', 'glob', 'web_fetch', 'aws', 'subagent'] as const).filter(
    (capability) =>
      V3_SUBJECTS.includes(capability) || settingsOf(root, capability) !== undefined || hasTool(agent, capability),
  );
  const sections = subjects.map((subject): FileSection => {
    const lists = V2_LISTS[subject];
    const list = (effect: FormList['effect'], key: string | undefined) => {
      if (!lists || key === undefined) return [];
      const entries = strings(settingsOf(root, subject)?.get(key)).map((node) => ({
        node,
        text: node.text,
        language: lists.dialect(store, node.text).language,
      }));
      return [
        listOf(`v2 ${subject} ${effect}`, effect, entries, (file, text) =>
          file.set([...settingsKeysOf(root, subject), key, END], text),
        ),
      ];
    };
    return {
      ...{
        subject,
        syntax: V2_SYNTAX[subject] ?? 'deep-glob',
        isAboutPaths: isPath(subject),
        hasTool: hasTool(agent, subject),
      },
      lists: [
        ...list('allow', lists?.allow),
        ...list('deny', lists?.deny),
        ...list('only', subject === 'subagent' ? 'availableAgents' : undefined),
      ],
    };
  });
  const trusted = strings(root.get('allowedTools'))
    .filter(({ text }) => selectsServerTools(text))
    .map((node) => ({ node, text: node.text, language: trustedBy(store, 'mcp')(node.text) }));
  const ofServers = listOf('v2 mcp allow', 'allow', trusted, (file, text) =>
    file.set(['allowedTools', END], text.startsWith('@') ? text : `@${text}`),
  );
  return [
    ...sections,
    { subject: 'mcp', syntax: 'selector', isAboutPaths: false, hasTool: hasTool(agent, 'mcp'), lists: [ofServers] },
  ];
}
