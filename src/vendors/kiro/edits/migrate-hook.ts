import { unique } from '../../../common/collections.js';
import { joinPath } from '../../../common/paths.js';
import { textAt } from '../../../common/records.js';
import { refusal } from '../../../model/config-file.js';
import type { Workspace } from '../../../model/model.js';
import { expandGlob } from '../../../patterns/glob.js';
import { type Node, texts } from '../../../syntax/node.js';
import type { Migration } from '../../../tools/repair/vendor-edits.js';
import type { KiroFile } from '../files/formats.js';
import { triggerNamed } from '../launches/hooks.js';

// A legacy `.kiro.hook` file in the form that Kiro runs today.

const GLOB_AS_REGEX: Partial<Record<string, string>> = { '**/': '(.*/)?', '**': '.*', '*': '[^/]*', '?': '[^/]' };

const regexOfGlob = (glob: string) =>
  glob.replace(/(?<=^|\/)\*\*(\/|$)|\*+|\?|\[[^\]]+\]|[.+^${}()|[\]\\]/g, (mark) => {
    if (/^\[.+\]$/.test(mark)) return mark.replace(/^\[[!^]/, '[^/');
    return GLOB_AS_REGEX[mark] ?? (mark.startsWith('*') ? '[^/]*' : `\\${mark}`);
  });

/** Tool types are selectors, which cannot be joined, so each gets a hook of its own. */
function matchersOf(when: Node | undefined, on: 'tools' | 'files' | undefined): (string | undefined)[] {
  const entries = texts(when?.get(on === 'tools' ? 'toolTypes' : 'patterns'));
  if (on === undefined || entries.length === 0) return [undefined];
  if (on === 'tools') return entries.includes('*') ? [undefined] : unique(entries);
  const globs = entries.flatMap((glob) => expandGlob(glob.replace(/^\.\//, '')));
  return [`^(${globs.map(regexOfGlob).join('|')})$`];
}

export function migrateHook({ root: folder, tree }: Workspace, file: KiroFile): Migration {
  const { path } = file.source;
  const stem = file.name.replace(/^\.kiro\/hooks\/|\.kiro\.hook$/g, '').replaceAll('/', '-');
  const migration = { name: file.name, path, files: new Map<string, string | null>(), shifts: [], notes: [] };
  const [when, then] = [file.loaded?.get('when'), file.loaded?.get('then')];
  const [trigger, facts] = triggerNamed(when?.get('type')?.text ?? '') ?? [];
  const [command, prompt] = [then?.get('command')?.text, then?.get('prompt')?.text];
  const action =
    then?.get('type')?.text === 'runCommand'
      ? command && { type: 'command', command }
      : prompt && { type: 'agent', prompt };
  if (trigger === undefined || !action)
    return { ...migration, obstacle: refusal(file.problems)?.reason ?? file.unreadable ?? { kind: 'not-loaded' } };
  if (texts(when?.get('patterns')).some((glob) => /^!|[!@+?*]\(/.test(glob)))
    return { ...migration, obstacle: { kind: 'no-regex-for-glob' } };
  const target = joinPath(folder, `.kiro/hooks/${stem}.json`);
  if (tree.entry(target)) return { ...migration, obstacle: { kind: 'name-taken', path: target } };

  const hooks = matchersOf(when, facts?.on).map((matcher, at) => ({
    name: (textAt(file.loaded?.value, 'name') ?? stem) + (at > 0 ? ` (${matcher ?? ''})` : ''),
    description: textAt(file.loaded?.value, 'description'),
    trigger,
    matcher,
    action,
    timeout: then?.get('timeout')?.value,
    enabled: file.loaded?.get('enabled')?.value === false ? false : undefined,
  }));
  migration.files.set(path, null).set(target, `${JSON.stringify({ version: 'v1', hooks }, null, 2)}\n`);
  return migration;
}
