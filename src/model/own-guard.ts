// The command by which a hook runs this product's own guard.
import { MAIN_VENDOR_ID } from './vendor-ids.js';

/** The vendors whose events the guard reads. */
export const GUARDED_VENDOR_IDS: readonly string[] = [MAIN_VENDOR_ID, 'claude'];

export interface OwnGuard {
  /** The vendor whose events it reads, if not the main one. */
  vendor?: string | undefined;
  agent: string | undefined;
  /** The one engine whose calls it judges. */
  engine: string | undefined;
  /** Whether a call is refused when the command is not installed. */
  failsClosed: boolean;
}

/** Names that `sh` and `cmd.exe` both take as they stand, between double quotes. */
export const isSafeInCommand = (id: string): boolean => /^[^"$%`\\!\p{C}]+$/u.test(id);

export const guardCommand = ({ vendor, agent, engine, failsClosed }: OwnGuard): string =>
  [
    'agent-fence guard',
    ...(vendor === undefined ? [] : ['--vendor', vendor]),
    ...(agent === undefined ? [] : ['--agent', /^[\w./-]+$/.test(agent) ? agent : `"${agent}"`]),
    ...(engine === undefined ? [] : ['--engine', engine]),
    ...(failsClosed ? ['|| exit 2'] : []),
  ].join(' ');

const COMMAND =
  /^agent-fence guard(?: --vendor (\w+))?(?: --agent (?:([\w./-]+)|"([^"$%`\\!\p{C}]+)"))?(?: --engine (\w+))?( \|\| exit 2)?$/u;

/** Only a command that is exactly one of these is known to do nothing but take away. */
export function ownGuardIn(command: unknown): OwnGuard | undefined {
  const match = typeof command === 'string' ? COMMAND.exec(command) : null;
  if (!match) return undefined;
  const [, vendor, bare, quoted, engine, exit] = match;
  return { vendor, agent: bare ?? quoted, engine, failsClosed: exit !== undefined };
}

export const ownGuardOf = (launch: { guard: boolean; enabled: boolean; invocation: unknown }): OwnGuard | undefined =>
  launch.guard && launch.enabled ? ownGuardIn(launch.invocation) : undefined;

/** Also where a team starts it in a way of its own, as through `npx`. */
export const mentionsOwnGuard = (text: string): boolean => /agent-fence\S*\s+guard\b/.test(text);

export const mayRunOwnGuard = ({ target }: { target: string }): boolean => mentionsOwnGuard(target);
