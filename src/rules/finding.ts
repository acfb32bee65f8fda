import { byText } from '../common/collections.js';
import type { Workspace } from '../model/model.js';
import { LEVELS } from './levels.js';
import type { Finding, Hit, Rule } from './rule.js';

/** Each field is named, because findings of one shape are far cheaper to copy than those that a spread gives. */
export function findingOf(rule: Rule, hit: Hit, workspace?: Workspace, agent?: string): Finding {
  return {
    origin: hit.origin,
    message: hit.message,
    mendedAt: hit.mendedAt,
    key: hit.key,
    example: hit.example,
    fix: hit.fix,
    idle: hit.idle,
    latent: hit.latent,
    blanket: hit.blanket,
    isNewAccess: hit.isNewAccess,
    rule: rule.id,
    level: hit.level ?? rule.level,
    defaultLevel: rule.level,
    aboutGrants: rule.aboutGrants ?? false,
    beyondApproval: rule.beyondApproval ?? false,
    vendor: workspace?.vendor,
    workspace: workspace?.root ?? '',
    agent: agent ?? null,
    introduced: true,
    ineffectiveEdit: false,
    waiver: undefined,
    approved: false,
    fingerprint: '',
  };
}

export const subjectOfAgent = (vendor: string, workspace: string, id: string): string =>
  `${vendor}\0${workspace}\0${id}`;

/** The agent or the file that a finding is about. */
export const subjectOfFinding = ({ vendor, workspace, agent, origin }: Finding): string =>
  agent === null ? origin.position.path : subjectOfAgent(vendor?.id ?? '', workspace, agent);

/** The same for a finding on the base and on the head. */
export const identityOf = (finding: Finding, key = finding.key ?? ''): string =>
  `${finding.rule}\0${subjectOfFinding(finding)}\0${key}`;

/** New findings first, then the loudest, then by place. */
export const byWeight = (a: Finding, b: Finding): number =>
  Number(b.introduced) - Number(a.introduced) ||
  LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level) ||
  byText(a.origin.position.path, b.origin.position.path) ||
  a.origin.position.line - b.origin.position.line;
