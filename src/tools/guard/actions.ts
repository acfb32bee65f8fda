// A call's requests as the actions that rules are about. Commands are in command-actions.ts.
import { type Capability, isPath } from '../../model/capabilities.js';
import { displayPath } from '../../model/paths.js';
import type { NonEmpty } from '../../common/collections.js';
import { redact, redactTokens } from '../../secrets/masking.js';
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
}

/** Gives each place that a path may mean. */
export type Locate = (path: string) => RealPlace[];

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
  return { capability: 'web_fetch', spellings: url && [url.href], shown: shortened(redact(url?.href ?? written)) };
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
