// Who can start a step of a CI job, and what it holds. Reports import this file, so it loads no parser.
import type { Origin } from '../common/origin.js';
import type { Node } from '../syntax/node.js';
import { type Condition, keepsOutsidersOut } from './condition-tree.js';

/** An event that starts a workflow, with its filters. */
export interface Trigger {
  event: string;
  filters: ReadonlyMap<string, readonly string[]>;
  origin: Origin;
}

/** Something that a job is given, and that a run in it can use. */
export interface Credential {
  kind: 'secret' | 'runner' | 'input';
  name: string;
  origin: Origin;
}

/** The name of the secret that stands for all of them. */
export const EVERY_SECRET = '*';

/** A condition, as it is written and where. */
export interface Requirement {
  condition: Condition;
  text: string;
  origin: Origin;
}

export interface Exposure {
  triggers: Trigger[];
  /** All must hold. */
  conditions: Requirement[];
  /** Undefined leaves the token to the repository's settings. */
  permissions: Node | undefined;
  credentials: Credential[];
}

/** A way in which more people can start a run, or in which its job is handed more. */
export type Opening =
  | { kind: 'trigger'; event: string; isNew: boolean }
  | { kind: 'condition'; text: string }
  /** An undefined scope leaves the token to the repository's settings. */
  | { kind: 'token'; scope: string | undefined; level: string }
  | Pick<Credential, 'kind' | 'name'>;

const ACCESS_LEVELS = ['none', 'read', 'write'];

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

/** Only people with write access can cause these. Any other may come from anyone. */
const OF_INSIDERS =
  /^(push|create|delete|release|schedule|merge_group|workflow_(dispatch|call)|repository_dispatch|deployment(_status)?|label|milestone|registry_package|page_build|branch_protection_rule|public)$/;
const TYPES_OF_INSIDERS = /^(un)?(labeled|assigned|locked|pinned)$|^(de)?milestoned$|^transferred$/;

function isOpenToOutsiders({ event, filters }: Trigger): boolean {
  return !OF_INSIDERS.test(event) && !filters.get('types')?.every((type) => TYPES_OF_INSIDERS.test(type));
}

/** From a fork, these get no secret and a token that only reads. */
export const isDisarmedForForks = ({ event }: Trigger): boolean => /^pull_request(_review(_comment)?)?$/.test(event);

/** The triggers by which anyone at all can start it. */
export const openTriggers = ({ triggers, conditions }: Exposure): Trigger[] =>
  triggers.filter(
    (trigger) =>
      isOpenToOutsiders(trigger) && !conditions.some(({ condition }) => keepsOutsidersOut(condition, trigger.event)),
  );
