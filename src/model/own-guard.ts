// The command by which a hook runs this product's own guard.
import type { Launch } from './launch.js';

export interface OwnGuard {
  agent: string | undefined;
  /** The one engine whose calls it judges. */
  engine: string | undefined;
  /** Whether a call is refused when the command is not installed. */
  failsClosed: boolean;
}

/** Names that `sh` and `cmd.exe` both take as they stand, between double quotes. */
export const isSafeInCommand = (id: string): boolean => /^[^"$%`\\!\p{C}]+$/u.test(id);

export const guardCommand = ({ agent, engine, failsClosed }: OwnGuard): string =>
  [
    'agent-fence guard',
    ...(agent === undefined ? [] : ['--agent', /^[\w./-]+$/.test(agent) ? agent : `"${agent}"`]),
    ...(engine === undefined ? [] : ['--engine', engine]),
    ...(failsClosed ? ['|| exit 2'] : []),
  ].join(' ');

const COMMAND =
  /^agent-fence guard(?: --agent (?:([\w./-]+)|"([^"$%`\\!\p{C}]+)"))?(?: --engine (\w+))?( \|\| exit 2)?$/u;

/** Only a command that is exactly one of these is known to do nothing but take away. */
export function ownGuardIn(command: unknown): OwnGuard | undefined {
  const match = typeof command === 'string' ? COMMAND.exec(command) : null;
  return match ? { agent: match[1] ?? match[2], engine: match[3], failsClosed: match[4] !== undefined } : undefined;
}

export const ownGuardOf = ({ guard, enabled, invocation }: Launch): OwnGuard | undefined =>
  guard && enabled ? ownGuardIn(invocation) : undefined;

/** Also where a team starts it in a way of its own, as through `npx`. */
export const mentionsOwnGuard = (text: string): boolean => /agent-fence\S*\s+guard\b/.test(text);

export const mayRunOwnGuard = ({ target }: Launch): boolean => mentionsOwnGuard(target);
