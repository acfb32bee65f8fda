// Who can start a step of a CI job, and what it holds. Reports import this file, so it loads no parser.
import type { Origin } from '../common/origin.js';
import type { Node } from '../syntax/node.js';
import { AUDIENCE, audienceOf, type Trigger } from './audience.js';
import { keepsOutsidersOut, type Requirement } from './condition-tree.js';
import type { Preparation } from './preparation.js';

export { isDisarmedForForks, type Trigger } from './audience.js';
export type { Requirement } from './condition-tree.js';

/** Something that a job is given, and that a run in it can use. */
export interface Credential {
  kind: 'secret' | 'runner' | 'input';
  name: string;
  origin: Origin;
}

/** The name of the secret that stands for all of them. */
export const EVERY_SECRET = '*';

export interface Exposure {
  triggers: Trigger[];
  /** All must hold. */
  conditions: Requirement[];
  /** Undefined leaves the token to the repository's settings. */
  permissions: Node | undefined;
  credentials: Credential[];
  /** All before the step that may leave something for it. */
  preparations: Preparation[];
}

/** A way in which more people can start a run, or in which its job is handed more. */
export type Opening =
  | { kind: 'trigger'; event: string; isNew: boolean }
  /** One that `isStillWritten` reads a step or a job that has changed. */
  | { kind: 'condition'; text: string; isStillWritten: boolean }
  /** An undefined scope leaves the token to the repository's settings. */
  | { kind: 'token'; scope: string | undefined; level: string }
  | Pick<Credential, 'kind' | 'name'>;

/** Whether it is not known which way it goes. */
export const isInDoubt = (opening: Opening): boolean => opening.kind === 'condition' && opening.isStillWritten;

export const ACCESS_LEVELS = ['none', 'read', 'write'];

export const WRITE_RANK = ACCESS_LEVELS.indexOf('write');

/** What the token may do in a scope, as a rank. A level that is not known counts as the highest. */
export function rankIn(permissions: Node, scope: string): number {
  const level = permissions.isObject ? (permissions.get(scope)?.text ?? 'none') : permissions.text.replace(/-all$/, '');
  return ACCESS_LEVELS.includes(level) ? ACCESS_LEVELS.indexOf(level) : WRITE_RANK;
}

/** Undefined where the repository's settings decide. */
export function writableScopes({ permissions }: Exposure): string[] | undefined {
  if (!permissions) return undefined;
  const scopes = permissions.isObject ? permissions.members.map(({ name }) => name) : ['*'];
  return scopes.filter((scope) => rankIn(permissions, scope) === WRITE_RANK);
}

/** The triggers by which anyone at all can start it. */
export const openTriggers = ({ triggers, conditions }: Exposure): Trigger[] =>
  triggers.filter(
    (trigger) =>
      audienceOf(trigger) >= AUDIENCE.forks &&
      !conditions.some(({ condition }) => keepsOutsidersOut(condition, trigger.event)),
  );
