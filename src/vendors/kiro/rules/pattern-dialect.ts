import { isPath } from '../../../model/capabilities.js';
import type { Hit } from '../../../rules/rule.js';
import { v2Regex } from '../engines/dialects.js';
import type { KiroRule } from './kiro-rule.js';
import { patternEntries, type PatternEntry } from './pattern-entries.js';
import { patternDialect } from '../../../rules/vendor-checked.js';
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
  'regex-in-path': 'looks like a regex, but paths are globs',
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

function inWildcard({ node: { text }, capability }: PatternEntry): Mistake | undefined {
  if (capability === 'web_fetch' && text.includes('/')) {
    return { how: 'url-for-host', rewritten: text.replace(/^.*:\/\//, '').replace(/[/:].*/s, '') };
  }
  if ((capability === 'web_search' || capability === 'diagnostics') && text !== '*') return { how: 'no-resource' };
  if (capability === 'shell' && /^Bash\(|\w:\*$/.test(text) && !/\brun /.test(text))
    return { how: 'claude-code', rewritten: text.replace(/^Bash\((.*)\)$/s, '$1').replace(/:\*$/, ' *') };
  if (capability === 'mcp' && text !== '*' && (text.startsWith('@') || !/[/*]/.test(text))) {
    return { how: 'not-server-tool', rewritten: text.replace(/^@/, '') + (text.includes('/') ? '' : '/*') };
  }
  if (/^\^|\\[sbwd.]|[\w ]\.[*+](?!\S*\/)|\(.*\|.*\)|\)\?/.test(text) && !/\.env\.\*/.test(text)) {
    const rewritten = text
      .replace(/^\^|\$$/g, '')
      .replace(/\( \.\*\)\?$/, ' *')
      .replace(/\.[*+]/g, '*')
      .replace(/\\s\+?/g, ' ')
      .replaceAll('\\.', '.');
    return { how: 'regex-in-rule', ...(!/[\\()|]/.test(rewritten) && { rewritten }) };
  }
  if (capability === 'shell' && / \| |&&|[ *]>/.test(text)) return { how: 'shell-operator' };
  return /\{[^}]*,[^}]*\}/.test(text) ? { how: 'plain-braces' } : undefined;
}

function inPath({ node: { text } }: PatternEntry): Mistake | undefined {
  if (text.startsWith('!')) return { how: 'negated-path' };
  if (/^\^|\\\.|\$$|^\.\*[^/]*\/?\.\*/.test(text)) return { how: 'regex-in-path' };
  return /\w\\[\w*]/.test(text) ? { how: 'backslash', rewritten: text.replaceAll('\\', '/') } : undefined;
}

export function misreadingOf(entry: PatternEntry): Mistake | undefined {
  if (entry.error) return undefined;
  const { text } = entry.node;
  const retyped = text.replaceAll('\u00a0', ' ').replace(/^ +(?![*+?{])| +$/g, '');
  if (retyped !== text && !/[\\*]\s+$/.test(text)) return { how: 'stray-space', rewritten: retyped };
  if (isPath(entry.capability)) return inPath(entry);
  if (entry.engine === 'v3') return inWildcard(entry);
  return entry.dialect === v2Regex ? inRegex(entry) : undefined;
}

export const kiroPatternDialect: KiroRule = {
  ...patternDialect,
  check: {
    file: (file, { store }) =>
      patternEntries(store, file).flatMap((entry): Hit[] => {
        const { node } = entry;
        const { how, rewritten } = misreadingOf(entry) ?? {};
        if (how === undefined) return [];
        const fix = rewritten === undefined ? undefined : rewriting(node, rewritten);
        return [
          { origin: node, key: node.text, message: messages.misread({ pattern: node.text, how, rewritten }), fix },
        ];
      }),
  },
};
