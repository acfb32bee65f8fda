import { unique } from '../../../common/collections.js';
import type { Fact } from '../../../common/facts.js';
import { baseName, joinPath } from '../../../common/paths.js';
import { textAt } from '../../../common/records.js';
import { refusal } from '../../../model/config-file.js';
import type { Workspace } from '../../../model/model.js';
import { expandGlob } from '../../../patterns/glob.js';
import { lineBreakOf } from '../../../syntax/layout.js';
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

/** What the IDE writes about the old file. The new form has no place for them. */
const LABELS = ['$schema', 'version', 'shortName', 'workspaceFolderName'];

/** An object's members without some nodes, at any depth, and without the objects that this leaves empty. */
function dataWithout(object: Node, taken: ReadonlySet<Node | undefined>): Record<string, unknown> | undefined {
  const members = object.members.flatMap((member) => {
    if (taken.has(member)) return [];
    const value = member.children.some((child) => taken.has(child)) ? dataWithout(member, taken) : member.value;
    return value === undefined ? [] : [[member.name, value] as const];
  });
  return members.length > 0 ? Object.fromEntries(members) : undefined;
}

/** All of a legacy hook that its new form does not say. */
function leftOver(root: Node, on: 'tools' | 'files' | undefined, actionKey: string) {
  const [when, then] = [root.get('when'), root.get('then')];
  const lists = { tools: when?.get('toolTypes'), files: when?.get('patterns') };
  const taken = new Set([
    ...[...LABELS, 'enabled'].map((key) => root.get(key)),
    ...['name', 'description'].map((key) => root.get(key)).filter((node) => typeof node?.value === 'string'),
    ...['type', 'timeout', actionKey].map((key) => then?.get(key)),
    when?.get('type'),
    on && lists[on],
    ...Object.values(lists).filter((list) => list?.items.length === 0),
  ]);
  return dataWithout(root, taken);
}

export function migrateHook({ root: folder, tree }: Workspace, file: KiroFile): Migration {
  // The file may be a link. Then the link goes, and what it leads to stays.
  const hooksFolder = tree.resolve(joinPath(folder, '.kiro/hooks')).path;
  const path = joinPath(hooksFolder, baseName(file.name));
  const stem = file.name.replace(/^\.kiro\/hooks\/|\.kiro\.hook$/g, '').replaceAll('/', '-');
  const migration = { name: file.name, path, files: new Map<string, string | null>(), shifts: [], notes: [] };
  const [when, then] = [file.loaded?.get('when'), file.loaded?.get('then')];
  const [trigger, facts] = triggerNamed(when?.get('type')?.text ?? '') ?? [];
  const [command, prompt] = [then?.get('command')?.text, then?.get('prompt')?.text];
  const action =
    then?.get('type')?.text === 'runCommand'
      ? command && { type: 'command', command }
      : prompt && { type: 'agent', prompt };
  if (!file.loaded || trigger === undefined || !action)
    return { ...migration, obstacle: refusal(file.problems)?.reason ?? file.unreadable ?? { kind: 'not-loaded' } };
  if (texts(when?.get('patterns')).some((glob) => /^!|[!@+?*]\(/.test(glob)))
    return { ...migration, obstacle: { kind: 'no-regex-for-glob' } };
  const target = joinPath(hooksFolder, `${stem}.json`);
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
  const legacy = leftOver(file.loaded, facts?.on, action.type === 'command' ? 'command' : 'prompt');
  const text = `${JSON.stringify({ version: 'v1', hooks, legacy }, null, 2)}\n`;
  migration.files.set(path, null).set(target, text.replaceAll('\n', lineBreakOf(file.source.text)));
  const labels = LABELS.filter((key) => key !== 'version' && file.loaded?.get(key));
  const notes: Fact[] = [];
  if (legacy) notes.push({ kind: 'keys-kept-aside', keys: Object.keys(legacy) });
  if (labels.length > 0) notes.push({ kind: 'labels-left-out', keys: labels });
  return { ...migration, notes };
}
