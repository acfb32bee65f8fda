// What an MCP server is: a package, a git source, the repository's own code, a program or a URL.
import { unique } from '../common/collections.js';
import { redact, redactName, redactWords } from '../secrets/masking.js';
import { packageRunBy } from '../shell/packages.js';
import { commandsIn } from '../shell/parse.js';
import type { RegistryName } from '../shell/programs.js';
import type { Code } from './code.js';
import type { Launch } from './launch.js';
import { type NamedValue, settingsOfServer } from './server-settings.js';

/** Code that a server fetches each time it starts. */
export interface Download {
  registry: RegistryName | 'git';
  /** A package, an image, or a git address without its revision. */
  name: string;
  /** As written. Undefined for the newest. */
  version: string | undefined;
  pinned: boolean;
  /** How a pin is written. Undefined for a git source. */
  example: string | undefined;
  /** The words of its command, not masked, and its own place among them. */
  words: readonly string[];
  index: number;
}

/** All of it may be shown: secrets are masked, and settings are only named. */
export interface ServerSource {
  /** `own` is the repository's code, and `program` is whatever the machine has under that name. */
  kind: 'package' | 'git' | 'own' | 'program' | 'remote';
  /** Tells packages of one name apart. */
  registry: Download['registry'] | undefined;
  package: string | undefined;
  version: string | undefined;
  /** Undefined if nothing is downloaded. */
  pinned: boolean | undefined;
  url: string | undefined;
  /** The words after the package, or else the whole command. */
  args: string[];
  variables: string[];
  headers: string[];
}

const GIT_SOURCE = /^(?:git\+|github:)\S+$/;
/** After `#`, or after an `@` in the path. An `@` before the path ends a user's name. */
const REVISION = /#(?!\w+=)([^#]*)$|(?<=^github:.*|:\/\/[^/]*\/.*)@([^@#]*)(?:#.*)?$/;

function downloadBy(words: readonly string[]): Download[] {
  const used = packageRunBy(words);
  if (used) return [{ ...used, version: used.version || undefined, words }];
  const index = words.findIndex((word) => GIT_SOURCE.test(word));
  const source = words[index];
  if (source === undefined) return [];
  const revision = REVISION.exec(source);
  const version = revision?.[1] ?? revision?.[2];
  const name = redact(source.slice(0, revision?.index));
  const pinned = /^[\da-f]{40}$/.test(version ?? '');
  return [{ registry: 'git', name, version, pinned, example: undefined, words, index }];
}

/** `npx tsx server.ts` runs the repository's own code with its own dependencies. */
const isOwn = ({ pieces }: Code) => [...pieces.values()].some(({ isStarted, task }) => isStarted || task !== undefined);

/** What each of a server's commands downloads. `code` is `workspace.codeOf(server)`. */
export const downloadsOf = ({ invocation }: Launch, code: Code): Download[] =>
  invocation === undefined || isOwn(code) ? [] : commandsIn(invocation).flatMap(({ words }) => downloadBy(words));

const namesOf = (values: NamedValue[]) => unique(values.map(({ name }) => redactName(name))).sort();

/** `code` is `workspace.codeOf(server)`. Of several downloads, it tells of one that is not pinned. */
export function serverSource(server: Launch, code: Code): ServerSource {
  const { invocation, address } = server;
  const { variables, headers } = settingsOfServer(server);
  const source = {
    registry: undefined,
    package: undefined,
    version: undefined,
    pinned: undefined,
    url: undefined,
    args: [],
    variables: namesOf(variables),
    headers: namesOf(headers),
  };
  if (server.remote) return { ...source, kind: 'remote', url: redact(address ?? '') };

  const downloads = downloadsOf(server, code);
  const download = downloads.find(({ pinned }) => !pinned) ?? downloads[0];
  if (!download) {
    const args = Array.isArray(invocation) ? redactWords(invocation) : [server.target];
    return { ...source, kind: isOwn(code) ? 'own' : 'program', args };
  }
  const { registry, name, version, pinned, words, index } = download;
  const args = redactWords(words).slice(index + 1);
  return { ...source, kind: registry === 'git' ? 'git' : 'package', registry, package: name, version, pinned, args };
}
