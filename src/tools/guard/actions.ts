// A call's requests as the actions that rules are about. Commands are in command-actions.ts.
import { type Capability, isPath } from '../../model/capabilities.js';
import { displayPath } from '../../model/paths.js';
import type { NonEmpty } from '../../common/collections.js';
import type { Environment } from '../../policy/argument-patterns.js';
import { redactTokens } from '../../secrets/masking.js';
import { recordedAddress } from '../../secrets/recorded-address.js';
import { foldedName, type Request } from './runtime.js';

/** Where a path leads. */
export interface RealPlace {
  /** On the machine, with `/` between its names. */
  real: string;
  /** Each way in which a rule may name it, as the model holds paths. The first is shown. */
  spellings: NonEmpty<string>;
}

export interface CallAction extends Pick<Request, 'capability' | 'isFolded' | 'isAny'> {
  /** As it may be shown and kept: with no secret, and no text that is being written. */
  shown: string;
  /** What an allow is tried on. Undefined if it cannot be told. */
  spellings: string[] | undefined;
  /** What else a deny is tried on: a command without its quotes and wrappers. */
  normalised?: () => string[];
  real?: string;
  /** Whether every ceiling permits it. A deny still holds. */
  needsNoRule?: boolean;
  /** Why it has no spellings. */
  doubt?: 'syntax' | 'length' | 'nesting' | 'carriage-return' | 'path' | undefined;
  /** The command that starts this one, as `bash -c` does. */
  within?: string | undefined;
  below?: Below;
}

/** What an action on a folder reaches. */
export interface Below {
  /** Nothing is there now, so the path may as well name a file. */
  mayBeFile: boolean;
  /** Made-up paths. A rule that covers one covers every file of its form. */
  samples: RealPlace[];
  /** The files that are there now, but for those in a folder that `isFree`. */
  files: (isFree: (folder: RealPlace) => boolean) => Iterable<RealPlace>;
  show: (place: RealPlace) => string;
}

/** Gives each place that a path may mean. */
export type Locate = (path: string) => RealPlace[];

/** This machine's files. All but `locate` take real paths. */
export interface Disk {
  locate: Locate;
  kindOf: (path: string) => 'file' | 'folder' | undefined;
  entries: (folder: string) => { name: string; isFolder: boolean }[];
  /** Empty where no file is. */
  text: (file: string) => string;
  /** From the workspace down. */
  foldersAbove: (path: string) => string[];
}

/** What is known of a call that is about to run. */
export interface Surroundings {
  disk: Disk;
  environment: Environment;
}

/** Linux hands no longer text to a shell. */
export const MOST_COMMAND_CHARACTERS = 128 * 1024;

/** A name that only a `*` matches. */
export const ANY_NAME = '\uFDE0'.repeat(12);

export function placeInside({ real, spellings: [first, ...others] }: RealPlace, way: string): RealPlace {
  const join = (folder: string) => `${folder.replace(/\/$/, '')}/${way}`;
  return { real: join(real), spellings: [join(first), ...others.map(join)] };
}

/** Two paths that stand for all below a folder: one right in it, and one deep down. */
export const samplesBelow = (folder: RealPlace): RealPlace[] =>
  [ANY_NAME, `${ANY_NAME}/${ANY_NAME}/${ANY_NAME}`].map((way) => placeInside(folder, way));

const MOST_SHOWN = 1_000;

export const shortened = (text: string): string =>
  text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}***` : text;

export const pathActions = (capability: Capability, path: string, locate: Locate, shownAs?: string): CallAction[] =>
  locate(path).map(({ real, spellings }) => ({
    capability,
    real,
    spellings,
    shown: shortened(redactTokens(shownAs ?? displayPath(spellings[0]))),
  }));

/** Parsers differ on a backslash and on spaces, so an address with one is not read at all. */
function addressAction(address: string): CallAction {
  const written = address.includes('://') ? address : `https://${address}`;
  const url = URL.canParse(written) && !/[\\\s]/.test(written.replace(/[?#].*/s, '')) ? new URL(written) : undefined;
  if (url) url.hostname = url.hostname.replace(/\.$/, '');
  return {
    capability: 'web_fetch',
    spellings: url && [url.href],
    shown: shortened(recordedAddress(url?.href ?? written)),
  };
}

/** For any request but a command. */
export function plainActions(
  { capability, resource, isFolded, isAny, shownAs }: Request,
  locate: Locate,
): CallAction[] {
  if (isAny) return [{ capability, isAny, shown: resource, spellings: [resource] }];
  if (capability === 'web_fetch') return [addressAction(resource)];
  if (isPath(capability)) return pathActions(capability, resource, locate, shownAs);
  const spelling = isFolded ? foldedName(resource) : resource;
  return [{ capability, isFolded, shown: shortened(redactTokens(resource)), spellings: [spelling] }];
}
