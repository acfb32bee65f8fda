import { type Capability, isPath } from '../../../model/capabilities.js';
import {
  looksLikeCommandRegex,
  looksLikeNameRegex,
  looksLikePathRegex,
  wildcardMeantBy,
} from '../../../patterns/stray-regex.js';
import type { Hit } from '../../../rules/rule.js';
import { type Node, strings } from '../../../syntax/node.js';
import { isAgentFile } from '../agents/agent-file.js';
import { resourceEntries } from '../agents/resources.js';
import { v2AwsCall, v2Regex } from '../engines/dialects.js';
import { capabilitiesOfRule } from '../engines/lists.js';
import type { KiroFile } from '../files/formats.js';
import type { KiroRule } from './kiro-rule.js';
import { patternEntries, type PatternEntry, ruleNodes } from './pattern-entries.js';
import { patternDialect, regexesAmong } from '../../../rules/pattern-dialect.js';
import { code } from '../../../wording/quote.js';
import { rewriting } from '../../../rules/fixes.js';
import { defineMessages } from '../../../rules/message.js';

const SEVERAL_COMMANDS = 'spans several commands, but Kiro judges each command of a line alone';

/** Each completes "`pattern` …". */
const MISREADINGS = {
  'several-commands': SEVERAL_COMMANDS,
  'several-commands-or': `${SEVERAL_COMMANDS}, and \`|\` in a regex means "or"`,
  'star-repeats': 'is read as a regex, where `*` repeats the character before it',
  ungrouped: 'is anchored without a group, so it means "starts with the first, or ends with the last"',
  'bare-host': 'is a host name, but it is tried on the whole URL',
  'url-for-host': 'never matches, since V3 compares only the host name',
  'not-server-tool': 'never matches, since a rule names `server/tool`',
  'regex-in-rule': 'looks like a regex, but in a V3 rule only `*` is special',
  'shell-operator': 'holds a shell operator, but Kiro judges each command alone and without its redirects',
  'plain-braces': 'has braces, which outside paths are plain text',
  'negated-path': 'starts with `!`, but Kiro has no negated paths',
  'regex-in-list': 'looks like a regex, but this list takes globs',
  'stray-space': 'has a no-break space, or a space at one end, which Kiro matches as it stands',
  'no-resource': 'never matches, since this capability is all or nothing',
  'claude-code': "is written as in Claude Code, but Kiro matches the command's own text",
  backslash: 'has a backslash, but folders are separated by `/`',
};

const messages = defineMessages({
  misread: ({ pattern, how, rewritten }: Mistake & { pattern: string }) =>
    `${code(pattern)} ${MISREADINGS[how]}.${rewritten === undefined ? '' : ` Write ${code(rewritten)}.`}`,
});

interface Mistake {
  how: keyof typeof MISREADINGS;
  rewritten?: string | undefined;
}

/** The regex with its escapes, classes and groups blanked out. */
function skeletonOf(regex: string): string {
  let skeleton = regex.replace(/\\.|\[[^\]]*\]/gs, '\0');
  while (/\([^()]*\)/.test(skeleton)) skeleton = skeleton.replace(/\([^()]*\)/g, '\0');
  return skeleton;
}

function inRegex({ node: { text }, capability }: PatternEntry): Mistake | undefined {
  const skeleton = skeletonOf(text);
  if (/^\*.|[\w /:=-]\*/s.test(skeleton) && !/\.\*|\0| \*\S/.test(skeleton.replace(/ \*(?= |$)/g, ''))) {
    const rewritten = text
      .replace(/[.+?()]/g, '\\$&')
      .replace(/ \*$/, '\0')
      .replace(/\*+/g, '.*')
      .replace('\0', '( .*)?');
    return { how: 'star-repeats', rewritten };
  }
  if (capability === 'shell' && / \\?\| |&&/.test(text.replace(/\([^()]*\)/g, ''))) {
    return { how: skeleton.includes('|') ? 'several-commands-or' : 'several-commands' };
  }
  if (/(?<!\$|\.\*)\||\|(?!\^|\.\*)/.test(skeleton)) {
    return { how: 'ungrouped', rewritten: `(${text.replace(/^\^|(?<!\\)\$$/g, '')})` };
  }
  if (capability === 'web_fetch' && /^\^?[\w\\.-]+\$?$/.test(text)) {
    return { how: 'bare-host', rewritten: `https?://${text.replace(/^\^|\$$/g, '')}(/.*)?` };
  }
  return undefined;
}

function looksLikeRegex(capability: Capability, text: string): boolean {
  if (capability === 'shell') return looksLikeCommandRegex(text);
  const isHost = capability === 'web_fetch' || capability === 'sandbox_network';
  return looksLikeNameRegex(text) || (!isHost && text.includes('.*'));
}

function inWildcard({ node: { text }, capability }: PatternEntry): Mistake | undefined {
  if (capability === 'web_fetch' && text.includes('/')) {
    const host = text.replace(/^.*:\/\//, '').replace(/\(?[/:].*/s, '');
    return { how: 'url-for-host', rewritten: looksLikeNameRegex(host) ? wildcardMeantBy(host) : host };
  }
  if ((capability === 'web_search' || capability === 'diagnostics') && text !== '*') return { how: 'no-resource' };
  if (capability === 'shell' && /^Bash\(|\w:\*$/.test(text) && !/\brun /.test(text))
    return { how: 'claude-code', rewritten: text.replace(/^Bash\((.*)\)$/s, '$1').replace(/:\*$/, ' *') };
  if (capability === 'mcp' && text !== '*' && (text.startsWith('@') || !/[/*]/.test(text))) {
    return { how: 'not-server-tool', rewritten: text.replace(/^@/, '') + (text.includes('/') ? '' : '/*') };
  }
  if (looksLikeRegex(capability, text)) return { how: 'regex-in-rule', rewritten: wildcardMeantBy(text) };
  if (capability === 'shell' && / \| |&&|[ *]>/.test(text)) return { how: 'shell-operator' };
  return /\{[^}]*,[^}]*\}/.test(text) ? { how: 'plain-braces' } : undefined;
}

function inPath({ node: { text } }: PatternEntry): Mistake | undefined {
  if (text.startsWith('!')) return { how: 'negated-path' };
  return /[\w:~]\\[\w*.]/.test(text) ? { how: 'backslash', rewritten: text.replaceAll('\\', '/') } : undefined;
}

function misreadingOf(entry: PatternEntry): Mistake | undefined {
  if (entry.error) return undefined;
  const { text } = entry.node;
  const retyped = text.replaceAll('\u00a0', ' ').replace(/^ +(?![*+?{])| +$/g, '');
  if (retyped !== text && !/[\\*]\s+$/.test(text)) return { how: 'stray-space', rewritten: retyped };
  if (isPath(entry.capability)) return inPath(entry);
  if (entry.engine === 'v3') return inWildcard(entry);
  if (entry.dialect === v2AwsCall && looksLikeNameRegex(text))
    return { how: 'regex-in-list', rewritten: wildcardMeantBy(text) };
  return entry.dialect === v2Regex ? inRegex(entry) : undefined;
}

const withFix = (node: Node, hit: Hit): Hit => {
  const { rewritten } = hit.message.data;
  return { ...hit, fix: rewritten === undefined ? undefined : rewriting(node, rewritten) };
};

const regexAt = (node: Node, glob = node.text): Hit[] =>
  regexesAmong([{ origin: node, glob, entry: node.text }], 'glob').map((hit) => withFix(node, hit));

const hitAt = (node: Node, mistake: Mistake): Hit =>
  withFix(node, { origin: node, key: node.text, message: messages.misread({ pattern: node.text, ...mistake }) });

/** At most one hit. */
export function mistakesIn(entry: PatternEntry): Hit[] {
  const { node, capability, error } = entry;
  if (!error && isPath(capability) && !node.text.startsWith('!') && looksLikePathRegex(node.text)) return regexAt(node);
  const mistake = misreadingOf(entry);
  return mistake ? [hitAt(node, mistake)] : [];
}

/** The globs that are in no list of one capability. */
function inOtherGlobs(file: KiroFile): Hit[] {
  const root = file.document?.root;
  const ofAnyKind = ruleNodes(file)
    .filter((rule) => capabilitiesOfRule(rule).length > 2)
    .flatMap((rule) => [...strings(rule.get('match')), ...strings(rule.get('exclude'))]);
  const watched = file.kind === 'legacyHook' ? strings(root?.get('when')?.get('patterns')) : [];
  return [
    ...[...ofAnyKind, ...watched].flatMap((node) => regexAt(node)),
    ...(isAgentFile(file) ? resourceEntries(root) : []).flatMap(({ node }) =>
      regexAt(node, node.text.replace(/^\w+:\/\//, '')),
    ),
  ];
}

/** `unknown-tool` reports the names that are of no server. */
const inServerTools = (file: KiroFile): Hit[] =>
  (isAgentFile(file) ? ['tools', 'allowedTools', 'excludedTools'] : [])
    .flatMap((key) => strings(file.document?.root?.get(key)))
    .filter(({ text }) => text.startsWith('@') && looksLikeRegex('mcp', text))
    .map((node) => hitAt(node, { how: 'regex-in-list', rewritten: wildcardMeantBy(node.text) }));

export const kiroPatternDialect: KiroRule = {
  ...patternDialect,
  check: {
    file: (file, { store }) => [
      ...patternEntries(store, file).flatMap(mistakesIn),
      ...inOtherGlobs(file),
      ...inServerTools(file),
    ],
  },
};
