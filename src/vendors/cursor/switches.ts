// The settings that are compared one by one, and not as rules about actions.
import type { ConfigFile } from '../../model/config-file.js';
import type { Switch } from '../../model/model.js';
import { dialect } from '../../patterns/compile.js';
import { parseIgnoreLine } from '../../patterns/gitignore.js';
import { contains, NOTHING } from '../../patterns/language.js';
import type { Store } from '../../patterns/store.js';
import { type Node, strings } from '../../syntax/node.js';
import { nodeAt } from '../kit/settings.js';
import { entry, flag, type FlagSpec, type ListSpec, stateOf, type SwitchSpec, switchOf } from '../kit/switches.js';
import { PATHS } from './patterns.js';

const may = (isFree: boolean, what: string) => `a command in Cursor's sandbox ${isFree ? 'may' : 'may not'} ${what}`;

const TYPE: SwitchSpec = { name: 'type', topic: 'sandbox', severity: 'high', protects: true };

const READ_WRITE = stateOf(1, { text: 'workspace_readwrite' }, may(true, 'write to the workspace'));

const OTHER_TYPES = new Map([
  ['workspace_readonly', stateOf(0, { text: 'workspace_readonly' }, may(false, 'write to the workspace'))],
  ['insecure_none', stateOf(2, { text: 'insecure_none' }, "Cursor's sandbox is off")],
]);

const NO_TEMPORARY_FILES: FlagSpec = {
  name: 'disableTmpWrite',
  topic: 'sandbox',
  severity: 'low',
  protects: true,
  says: [may(false, 'write temporary files'), may(true, 'write temporary files')],
};

const SHARED_CACHE: FlagSpec = {
  name: 'enableSharedBuildCache',
  topic: 'sandbox',
  severity: 'low',
  says: [may(true, 'share build caches with those outside it'), may(false, 'share build caches')],
};

const WRITABLE: ListSpec = {
  name: 'additionalReadwritePaths',
  topic: 'sandbox',
  severity: 'high',
  says: (path, isListed) => may(isListed, `write to ${path}`),
};

export function sandboxSwitches(store: Store, sandbox: Node | undefined): Switch[] {
  const type = sandbox?.get('type');
  const state = OTHER_TYPES.get(type?.text ?? '') ?? READ_WRITE;
  // A read-only sandbox ignores the list.
  const writable = type?.text === 'workspace_readonly' ? [] : strings(sandbox?.get(WRITABLE.name));
  return [
    ...(type ? [switchOf(TYPE, type, state, READ_WRITE)] : []),
    ...[NO_TEMPORARY_FILES, SHARED_CACHE].flatMap((spec) => {
      const node = sandbox?.get(spec.name);
      return node?.value === true ? flag(spec, node) : [];
    }),
    ...writable.map((node) => entry(WRITABLE, node, node.text, PATHS.loose(store, node.text).language)),
  ];
}

const instructions = (name: string, protects: boolean, verb: string): ListSpec => ({
  name,
  protects,
  severity: 'medium',
  says: (text, isListed) => `Cursor's classifier is ${isListed ? 'told' : 'no longer told'} to ${verb} ${text}`,
});

const INSTRUCTIONS = [
  instructions('autoRun.allow_instructions', false, 'allow'),
  instructions('autoRun.block_instructions', true, 'block'),
];

/** Sentences that steer the classifier which approves calls. Only their coming and going can be judged. */
export const classifierSwitches = (store: Store, permissions: Node | undefined): Switch[] =>
  INSTRUCTIONS.flatMap((spec) =>
    strings(nodeAt(permissions, spec.name)).map((node) => entry(spec, node, node.text, store.exactly(node.text))),
  );

const negationsIn = (file: string): ListSpec => ({
  name: file,
  topic: 'fs_read',
  severity: 'high',
  says: (line, isListed) =>
    `${line} ${isListed ? 'lets' : 'no longer lets'} Cursor read a file of secrets that it hides`,
});

const SECRET_NAMES = ['.env', '.env.local', '.env.development', '.env.staging', '.env.production'];

const namesOfLine = dialect('Cursor ignored name', (store, line) => {
  const parsed = parseIgnoreLine(line, '/');
  return parsed ? store.matching(parsed.name) : NOTHING;
});

/** Cursor hides `.env*` by itself, and a `!` line of `.cursorignore` overrides that. */
export const revealedSecrets = (store: Store, { source, name: file }: ConfigFile): Switch[] =>
  [...source.text.matchAll(/(?<=^\uFEFF?)!.*[^\s/](?=[ \t]*$)/gm)].flatMap(({ 0: line, index }) => {
    const { language } = namesOfLine(store, line);
    if (!SECRET_NAMES.some((name) => contains(language, name))) return [];
    return entry(negationsIn(file), source.origin(index, index + line.length), line, store.exactly(line));
  });
