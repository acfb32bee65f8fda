import type { ConfigFile } from '../../../model/config-file.js';
import { defineMessages } from '../../../rules/message.js';
import type { Hit, Rule, Scope } from '../../../rules/rule.js';
import { patternDialect, regexesAmong } from '../../../rules/pattern-dialect.js';
import { strings } from '../../../syntax/node.js';
import { code } from '../../../wording/quote.js';
import { entriesIn, type Entry, hitOfEntry, mending } from './entries.js';

const MISREADINGS = {
  'one-slash': 'starts at the project, since an absolute path takes two slashes',
  variable: 'names a folder with a `$` in its name, since a rule fills in no variable',
  drive: 'fits no path, since Claude Code writes those of Windows as `/c/Users`',
  'colon-star': 'needs a colon in the command, since `:*` is a wildcard for arguments only at the end',
  colon: 'needs a colon in the command, where Git takes a space',
  regex: 'is no regex: `*` is the only wildcard, and the dot is a dot',
};

type Misreading = [how: keyof typeof MISREADINGS, specifier: string];

const messages = defineMessages({
  misread: ({ pattern, how, rewritten }: { pattern: string; how: Misreading[0]; rewritten: string }) =>
    `${code(pattern)} ${MISREADINGS[how]}. Write ${code(rewritten)}.`,
});

const SYSTEM_FOLDER = /^\/(home|Users|root|etc|var|tmp|usr|opt|mnt|proc|sys|boot|Volumes|Library|System)(?=\/)/;

function inPath(path: string, { workspace }: Scope): Misreading | undefined {
  const folder = SYSTEM_FOLDER.exec(path)?.[1];
  if (folder !== undefined && workspace.filesUnder(folder, 1).length === 0) return ['one-slash', `/${path}`];
  const filled = path.replace(/^\$\{?HOME\}?\//, '~/').replace(/^\$\{?(CLAUDE_PROJECT_DIR|PWD)\}?\//, '/');
  if (filled !== path) return ['variable', filled];
  const [, drive, rest = ''] = /^([a-z]):[\\/](.*)/i.exec(path) ?? [];
  return drive === undefined ? undefined : ['drive', `//${drive.toLowerCase()}/${rest.replaceAll('\\', '/')}`];
}

/** Tasks and ports are named with a colon, as in `npm run test:* --watch`. */
const TAKES_COLONS = /\b(run|pnpm|yarn|bun|task|just|make|rake|rails|artisan|composer|nx|gradlew?|mvn|localhost)\b/;

function inCommand(command: string): Misreading | undefined {
  const [, start, rest = ''] = /^([\w -]+):\*(.+)$/.exec(command) ?? [];
  if (start !== undefined && !TAKES_COLONS.test(start)) return ['colon-star', `${start} *${rest}`];
  if (/^git [a-z-]+:\w/.test(command)) return ['colon', command.replace(':', ' ')];
  // After a space or a slash, `.*` is the usual way to name hidden files.
  const isRegex = /^\^|\\s[+*]|^[a-z]+ [a-z]+\.\*$/.test(command) && /^\^|\\s|^(git|npm|docker|kubectl) /.test(command);
  const plain = command.replace(/^\^|\$$/g, '').replace(/\\s[+*]/g, ' ');
  return isRegex ? ['regex', plain.replaceAll('.*', '*')] : undefined;
}

const regexIn = (entry: Entry, glob: string): Hit[] =>
  regexesAmong([{ origin: entry.node, glob, entry: entry.text }], 'ignore').map(({ message }) => ({
    ...hitOfEntry(entry, message),
    fix: mending(entry, message.data.rewritten),
  }));

function inSandbox({ kind, loaded }: ConfigFile): Hit[] {
  const lists = kind === 'settings' ? loaded?.get('sandbox')?.get('filesystem')?.members : undefined;
  return regexesAmong(
    (lists ?? []).flatMap(strings).map((node) => ({ origin: node, glob: node.text })),
    'ignore',
  );
}

function checkEntry(entry: Entry, siblings: Entry[], scope: Scope): Hit[] {
  const { tool, specifier } = entry.rule ?? {};
  if (specifier === undefined) return [];
  const isPath = tool === 'Read' || tool === 'Edit';
  const misreading = isPath ? inPath(specifier, scope) : tool === 'Bash' && inCommand(specifier);
  if (!misreading) return isPath ? regexIn(entry, specifier) : [];
  const [how, rewritten] = [misreading[0], `${tool}(${misreading[1]})`];
  if (siblings.some(({ list, text }) => list === entry.list && text === rewritten)) return [];
  return [hitOfEntry(entry, messages.misread({ pattern: entry.text, how, rewritten }))];
}

export const claudePatternDialect: Rule = {
  ...patternDialect,
  check: {
    file: (file, scope) => [
      ...entriesIn(file).flatMap((entry) => checkEntry(entry, entriesIn(file), scope)),
      ...inSandbox(file),
    ],
  },
};
