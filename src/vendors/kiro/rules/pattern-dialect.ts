import { isPath } from '../../../model/capabilities.js';
import type { Hit } from '../../../rules/lint.js';
import { v2Regex } from '../engines/dialects.js';
import type { Misreading } from './facts.js';
import { type KiroLint, rewriting } from './kiro-lint.js';
import { patternEntries, type PatternEntry } from './pattern-entries.js';

interface Mistake {
  how: Misreading;
  rewritten?: string;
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
    return {
      how: skeleton.includes('|') ? 'several-commands-or' : 'several-commands',
    };
  }
  if (/(?<!\$|\.\*)\||\|(?!\^|\.\*)/.test(skeleton)) {
    return {
      how: 'ungrouped',
      rewritten: `(${text.replace(/^\^|(?<!\\)\$$/g, '')})`,
    };
  }
  if (capability === 'web_fetch' && /^\^?[\w\\.-]+\$?$/.test(text)) {
    return {
      how: 'bare-host',
      rewritten: `https?://${text.replace(/^\^|\$$/g, '')}(/.*)?`,
    };
  }
  return undefined;
}

function inWildcard({ node: { text }, capability }: PatternEntry): Mistake | undefined {
  if (capability === 'web_fetch' && text.includes('/')) {
    return {
      how: 'url-for-host',
      rewritten: text.replace(/^.*:\/\//, '').replace(/[/:].*/s, ''),
    };
  }
  if ((capability === 'web_search' || capability === 'diagnostics') && text !== '*') return { how: 'no-resource' };
  if (capability === 'shell' && /^Bash\(|\w:\*$/.test(text) && !/\brun /.test(text))
    return { how: 'claude-code', rewritten: text.replace(/^Bash\((.*)\)$/s, '$1').replace(/:\*$/, ' *') };
  if (capability === 'mcp' && text !== '*' && (text.startsWith('@') || !/[/*]/.test(text))) {
    return {
      how: 'not-server-tool',
      rewritten: text.replace(/^@/, '') + (text.includes('/') ? '' : '/*'),
    };
  }
  if (/^\^|\\[sbwd.]|[\w ]\.[*+](?!\S*\/)|\(.*\|.*\)|\)\?/.test(text) && !/\.env\.\*/.test(text)) {
    const rewritten = text
      .replace(/^\^|\$$/g, '')
      .replace(/\( \.\*\)\?$/, ' *')
      .replace(/\.[*+]/g, '*')
      .replace(/\\s\+?/g, ' ')
      .replaceAll('\\.', '.');
    return {
      how: 'regex-in-rule',
      ...(!/[\\()|]/.test(rewritten) && { rewritten }),
    };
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
  return entry.engine === 'v3' ? inWildcard(entry) : entry.dialect === v2Regex ? inRegex(entry) : undefined;
}

export const patternDialect: KiroLint = {
  id: 'pattern-dialect',
  file: (file, { store }) =>
    patternEntries(store, file).flatMap((entry): Hit[] => {
      const { node } = entry;
      const { how, rewritten } = misreadingOf(entry) ?? {};
      if (how === undefined) return [];
      const fix = rewritten === undefined ? undefined : rewriting(node, rewritten);
      return [{ origin: node, key: node.text, fact: { kind: 'misread', pattern: node.text, how, rewritten }, fix }];
    }),
};
