// Commands and connections, as the files of most vendors write them.
import { memoizeRecent, unique } from '../../common/collections.js';
import { canonical } from '../../common/digest.js';
import type { Hook, Launch, LaunchSetting } from '../../model/launch.js';
import { EVERYTHING } from '../../patterns/language.js';
import { redact, redactWords } from '../../secrets/masking.js';
import { type Node, strings, texts } from '../../syntax/node.js';

export type Command = Pick<
  Launch,
  | 'remote'
  | 'target'
  | 'invocation'
  | 'address'
  | 'simplify'
  | 'folder'
  | 'environment'
  | 'environmentFile'
  | 'wordOrigins'
  | 'settings'
  | 'origin'
>;

export const NO_COMMAND = {
  remote: false,
  target: '',
  invocation: undefined,
  folder: undefined,
  environment: [],
  wordOrigins: [],
  settings: [],
};

/** Both sides of a change, and often many agents, have the same line. */
const shownLine = memoizeRecent(redact);

export const commandLine = (node: Node): Command => ({
  ...NO_COMMAND,
  target: shownLine(node.text.trim()),
  invocation: node.text.trim(),
  origin: node,
});

/** The order of scopes means nothing. */
const scopesIn = (node: Node | undefined) =>
  node && Array.isArray(node.value) ? unique(texts(node)).sort() : undefined;

/** Scopes are kept apart from the rest, since fewer of them is a loss. */
function valueOf(node: Node): Pick<LaunchSetting, 'value' | 'scopes'> {
  const list = node.key === 'oauth' ? node.get('oauthScopes') : node;
  const scopes = list?.key === 'oauthScopes' ? scopesIn(list) : undefined;
  if (!scopes) return { value: canonical(node.value) };
  const rest = node.members.filter(({ key }) => key !== 'oauthScopes').map(({ key, value }) => [key, value]);
  return { value: canonical([Object.fromEntries(rest)]), scopes };
}

const setting = (kind: LaunchSetting['kind'], node: Node) => ({
  kind,
  name: node.name,
  ...valueOf(node),
  origin: node,
});

export const fieldSetting = (node: Node): LaunchSetting => setting('field', node);

export function settingsOf(
  owner: Node,
  maps: Record<string, LaunchSetting['kind']>,
  wholes: string[],
): LaunchSetting[] {
  const isSet = (node: Node | undefined): node is Node =>
    node !== undefined && !['{}', '[]', 'null', '""', '"."'].includes(canonical(node.value));
  return [
    ...Object.entries(maps).flatMap(([key, kind]) => owner.get(key)?.members.map((node) => setting(kind, node)) ?? []),
    ...wholes
      .map((key) => owner.get(key))
      .filter(isSet)
      .map(fieldSetting),
  ];
}

const quoted = (word: string) =>
  /^[^\s"']+$/.test(word) ? word : word.includes("'") ? JSON.stringify(word) : `'${word}'`;

const VARIABLES = { env: 'variable', environment: 'variable' } as const;

export const variablesOf = (owner: Node): Command['environment'] =>
  Object.keys(VARIABLES)
    .flatMap((key) => owner.get(key)?.members ?? [])
    .map(({ name, spelling }) => [name, spelling]);

/** A client may turn a number or a list among the words into text. */
const oddWordsIn = (...lists: (Node | undefined)[]): LaunchSetting[] =>
  lists
    .flatMap((list) => list?.items ?? [])
    .filter(({ value }) => typeof value !== 'string')
    .map((item) => ({ ...fieldSetting(item), name: `${item.field}[${item.name}]` }));

/** A `command` with `args`, which starts with no shell. The command may also be a list of words. */
export function program(owner: Node, command: Node, moreSettings: string[] = []): Command {
  const nodes = [...(command.items.length > 0 ? strings(command) : [command]), ...strings(owner.get('args'))];
  const words = nodes.map(({ text }) => text);
  return {
    remote: false,
    target: redactWords(words).map(quoted).join(' '),
    invocation: words,
    folder: owner.get('cwd')?.text,
    environment: variablesOf(owner),
    environmentFile: moreSettings.includes('envFile') ? owner.get('envFile')?.text : undefined,
    wordOrigins: nodes,
    settings: [...settingsOf(owner, VARIABLES, ['cwd', ...moreSettings]), ...oddWordsIn(command, owner.get('args'))],
    origin: command,
  };
}

/** `place` holds the URL. `fields` are the further keys that decide what is sent. */
export const connection = (owner: Node, place: Node, fields: string[]): Command => ({
  ...NO_COMMAND,
  remote: true,
  target: redact(place.text),
  address: place.text,
  settings: settingsOf(owner, { headers: 'header', env: 'variable' }, fields),
  origin: place,
});

/** A hook that is always on, always fires, and decides nothing. */
export const PLAIN_HOOK = {
  topic: 'hook',
  name: '',
  enabled: true,
  toggle: undefined,
  fires: EVERYTHING,
  aims: EVERYTHING,
  knownSubjects: [],
  matcher: undefined,
  matcherText: '',
  matcherError: undefined,
  matchesOn: undefined,
  matchesByName: true,
  guard: false,
  manual: false,
  confirms: false,
  answersPrompts: false,
  isSure: true,
  timeoutMs: Infinity,
  cacheSeconds: 0,
  timing: undefined,
} satisfies Partial<Hook>;
