import { groupBy } from '../../common/collections.js';
import { digest } from '../../common/digest.js';
import { onlineDocsUrl } from '../../common/links.js';
import { lineAndColumn, type Origin } from '../../common/origin.js';
import { identityOf } from '../../rules/finding.js';
import type { Level } from '../../rules/levels.js';
import type { Finding } from '../../rules/rule.js';
import { printable } from '../../wording/quote.js';
import { encodePath } from '../phrases.js';
import { messageOf } from '../wording/say.js';
import { placeOf } from './matrix-view.js';

export interface FindingView {
  level: Level;
  rule: string;
  message: string;
  place: string;
  /** Names the field that mends it, or else its own row on an agent's page. */
  spot: string;
}

/** With what a reader of the overview can do about it. */
export interface LinkedFinding extends FindingView {
  id: string;
  /** Its file and line as a URL, from the repository's root. Undefined if the path holds a secret. */
  url: string | undefined;
  /** The editor's page that shows it. */
  page: string | undefined;
  /** The title of its fix, which is not proved yet. */
  fix: string | undefined;
}

export interface RuleExplanation {
  rule: string;
  level: Level;
  count: number;
  /** Made from this package's own docs. No text of a repository is in it. */
  html: string;
  url: string | undefined;
}

/** The HTML that the build makes of each rule's page. */
export type Explanations = Record<string, string>;

export const spotOf = ({ position }: Origin): string => digest(position.path, lineAndColumn({ position }));

export const findingView = (finding: Finding): FindingView => ({
  level: finding.level,
  rule: finding.rule,
  message: messageOf(finding),
  place: placeOf(finding.origin),
  spot: spotOf(finding.mendedAt ?? finding.origin),
});

/** Stays the same when lines move. */
export const idOfFinding = (finding: Finding): string => digest(finding.origin.position.path, identityOf(finding));

export function linkedFinding(finding: Finding, page: string | undefined): LinkedFinding {
  const { origin, fix } = finding;
  const { path, line } = origin.position;
  return {
    ...findingView(finding),
    id: idOfFinding(finding),
    url: path !== '' && printable(path) === path ? `${encodePath(path)}#L${line}` : undefined,
    page,
    fix: fix?.title,
  };
}

/** A link to another page of the manual stays only if that is online. */
const withOnlineLinks = (html: string) =>
  html.replace(/<a href="(?!https:)([^"]*)">(.*?)<\/a>/gs, (_, page: string, label: string) => {
    const url = onlineDocsUrl(`rules/${page}`);
    return url === undefined ? label : `<a href="${url}">${label}</a>`;
  });

export const ruleExplanations = (findings: Finding[], explanations: Explanations): RuleExplanation[] =>
  [...groupBy(findings, ({ rule }) => rule)].map(([rule, group]) => ({
    rule,
    level: group[0].level,
    count: group.length,
    html: withOnlineLinks(explanations[rule] ?? ''),
    url: onlineDocsUrl(`rules/${rule}.md`),
  }));
