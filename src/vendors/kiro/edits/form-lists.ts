import { groupBy, unique } from '../../../common/collections.js';
import { digest } from '../../../common/digest.js';
import type { Agent } from '../../../model/agent.js';
import { type Capability, isPath } from '../../../model/capabilities.js';
import { liesOutside } from '../../../model/paths.js';
import { EVERYTHING } from '../../../patterns/language.js';
import type { Store } from '../../../patterns/store.js';
import { capabilitiesNamed, dialectOf } from '../../../policy/dialect.js';
import { END } from '../../../syntax/edit.js';
import { type Node, strings, texts } from '../../../syntax/node.js';
import type { Rewriter } from '../../../syntax/rewrite.js';
import type { FormEntry, FormList, FormSection, PatternSyntax } from '../../../tools/editor/agent-form.js';
import { keysOfSetting, RULES_KEYS, V2_LISTS, v2EntriesOf, type V2List, v3RulesOf } from '../engines/lists.js';
import { settingsOf, trustedBy } from '../engines/v2/tools.js';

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

/** A form shows these even if the file says nothing of them. */
const USUAL_SUBJECTS = ['shell', 'fs_write', 'fs_read', 'web_fetch', 'mcp', 'subagent'];

function v3Lists(store: Store, root: Node, subject: string, effect: 'allow' | 'ask' | 'deny' | 'evaluate'): FileList[] {
  const [capability = 'shell'] = capabilitiesNamed(subject);
  const rulesIn = (agent: Node | undefined) =>
    v3RulesOf(agent).filter((rule) => rule.get('capability')?.text === subject && rule.get('effect')?.text === effect);
  const rules = rulesIn(root);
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
    const host = rulesIn(file.document.root).find(
      (rule) =>
        !rule.get('exclude') &&
        texts(rule.get('match')).length > 0 &&
        ![text, ...texts(rule.get('match'))].some(staysApart),
    );
    if (host) file.set([...host.keys, 'match', END], text);
    else file.set([...RULES_KEYS, END], { capability: subject, match: [text], effect });
  });
  const exceptionList = listOf(`${list.id} except`, 'except', exceptions, (file, text) => {
    for (const rule of rulesIn(file.document.root)) file.set([...rule.keys, 'exclude', END], text);
  });
  return [
    ...(effect !== 'evaluate' || rules.length > 0 ? [list] : []),
    ...(exceptions.length > 0 ? [exceptionList] : []),
  ];
}

function v3SyntaxOf(subject: string): PatternSyntax {
  if (capabilitiesNamed(subject).every(isPath)) return 'glob';
  return subject === 'web_fetch' ? 'host' : 'wildcard';
}

export function v3Sections(store: Store, root: Node, agent: Agent | undefined): FileSection[] {
  const written = v3RulesOf(root).map((rule) => rule.get('capability')?.text ?? '');
  const subjects = unique([...USUAL_SUBJECTS, ...written.filter((name) => capabilitiesNamed(name).length > 0)]);
  return subjects.map((subject) => ({
    subject,
    syntax: v3SyntaxOf(subject),
    isAboutPaths: capabilitiesNamed(subject).every(isPath),
    hasTool: capabilitiesNamed(subject).some((capability) => hasTool(agent, capability)),
    lists: (['allow', 'ask', 'deny', 'evaluate'] as const).flatMap((effect) => v3Lists(store, root, subject, effect)),
  }));
}

export const selectsServerTools = (entry: string): boolean => /^@(?!builtin\b)/.test(entry);

function v2List(store: Store, root: Node, list: V2List): FileList {
  const { capability, effect, key, dialect } = list;
  const entries = v2EntriesOf(root, list).map((node) => ({
    node,
    text: node.text,
    language: dialect(store, node.text).language,
  }));
  return listOf(`v2 ${capability} ${effect}`, effect, entries, (file, text) =>
    file.set([...keysOfSetting(root, capability, key), END], text),
  );
}

export function v2Sections(store: Store, root: Node, agent: Agent | undefined): FileSection[] {
  const isShown = ({ capability }: V2List) =>
    USUAL_SUBJECTS.includes(capability) || settingsOf(root, capability) !== undefined || hasTool(agent, capability);
  const shown = groupBy(V2_LISTS.filter(isShown), ({ capability }) => capability);
  const sections = [...shown].map(([subject, lists]): FileSection => ({
    subject,
    syntax: lists[0].syntax,
    isAboutPaths: isPath(subject),
    hasTool: hasTool(agent, subject),
    lists: lists.map((list) => v2List(store, root, list)),
  }));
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
