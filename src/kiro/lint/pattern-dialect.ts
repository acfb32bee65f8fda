import { isPath } from '../../core/access/capabilities.js';
import { code } from '../../core/common/text.js';
import { replaceValue } from '../../core/syntax/edit.js';
import type { Lint } from '../../rules/lint.js';
import { v2Regex } from '../engines/dialects.js';
import { patternEntries, type PatternEntry } from '../files/pattern-entries.js';

interface Misreading {
  /** Completes "`pattern` …". */
  fault: string;
  rewritten?: string;
}

/** The regex with its escapes, classes and groups blanked out. */
function skeletonOf(regex: string): string {
  let skeleton = regex.replace(/\\.|\[[^\]]*\]/gs, '§');
  while (/\([^()]*\)/.test(skeleton)) skeleton = skeleton.replace(/\([^()]*\)/g, '§');
  return skeleton;
}

function inRegex({ node: { text }, capability }: PatternEntry): Misreading | undefined {
  const skeleton = skeletonOf(text);
  if (/^\*.|[\w /:=-]\*/s.test(skeleton) && !/\.\*|§| \*\S/.test(skeleton.replace(/ \*(?= |$)/g, ''))) {
    const rewritten = text
      .replace(/[.+?()]/g, '\\$&')
      .replace(/ \*$/, '\0')
      .replace(/\*+/g, '.*')
      .replace('\0', '( .*)?');
    return { fault: 'is read as a regex, where `*` repeats the character before it', rewritten };
  }
  if (capability === 'shell' && / \\?\| |&&/.test(text.replace(/\([^()]*\)/g, ''))) {
    return {
      fault: `spans several commands, but Kiro judges each command of a line alone${skeleton.includes('|') ? ', and `|` in a regex means "or"' : ''}`,
    };
  }
  if (/(?<!\$|\.\*)\||\|(?!\^|\.\*)/.test(skeleton)) {
    return {
      fault: 'is anchored without a group, so it means "starts with the first, or ends with the last"',
      rewritten: `(${text.replace(/^\^|(?<!\\)\$$/g, '')})`,
    };
  }
  if (capability === 'web_fetch' && /^\^?[\w\\.-]+\$?$/.test(text)) {
    return {
      fault: 'is a host name, but it is tried on the whole URL',
      rewritten: `https?://${text.replace(/^\^|\$$/g, '')}(/.*)?`,
    };
  }
  return undefined;
}

function inWildcard({ node: { text }, capability }: PatternEntry): Misreading | undefined {
  if (capability === 'web_fetch' && text.includes('/')) {
    return {
      fault: 'never matches, since V3 compares only the host name',
      rewritten: text.replace(/^.*:\/\//, '').replace(/[/:].*/s, ''),
    };
  }
  if (capability === 'mcp' && text !== '*' && (text.startsWith('@') || !/[/*]/.test(text))) {
    return {
      fault: 'never matches, since a rule names `server/tool`',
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
      fault: 'looks like a regex, but in a V3 rule only `*` is special',
      ...(!/[\\()|]/.test(rewritten) && { rewritten }),
    };
  }
  if (capability === 'shell' && / \| |&&|[ *]>/.test(text))
    return { fault: 'holds a shell operator, but Kiro judges each command alone and without its redirects' };
  return /\{[^}]*,[^}]*\}/.test(text) ? { fault: 'has braces, which outside paths are plain text' } : undefined;
}

function inPath({ node: { text } }: PatternEntry): Misreading | undefined {
  if (text.startsWith('!')) return { fault: 'starts with `!`, but Kiro has no negated paths' };
  if (/^\^|\\\.|\$$|^\.\*[^/]*\/?\.\*/.test(text)) return { fault: 'looks like a regex, but paths are globs' };
  return /\w\\[\w*]/.test(text)
    ? { fault: 'has a backslash, but folders are separated by `/`', rewritten: text.replaceAll('\\', '/') }
    : undefined;
}

function misreadingOf(entry: PatternEntry): Misreading | undefined {
  if (entry.dialect(entry.node.text).error !== undefined) return undefined;
  if (isPath(entry.capability)) return inPath(entry);
  return entry.engine === 'v3' ? inWildcard(entry) : entry.dialect === v2Regex ? inRegex(entry) : undefined;
}

export const patternDialect: Lint = {
  id: 'pattern-dialect',
  level: 'warning',
  summary: 'A pattern is written in another syntax than Kiro reads there.',
  file: (file) =>
    patternEntries(file).flatMap((entry) => {
      const { node } = entry;
      const { fault, rewritten } = misreadingOf(entry) ?? {};
      if (fault === undefined) return [];
      const advice = rewritten === undefined ? '' : `Write ${code(rewritten)}`;
      const fix = rewritten === undefined ? undefined : { title: advice, edit: replaceValue(node, rewritten) };
      return [{ origin: node, key: node.text, message: `${code(node.text)} ${fault}.${advice && ` ${advice}.`}`, fix }];
    }),
};
