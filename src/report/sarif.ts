import { digest } from '../common/digest.js';
import { placeless } from '../common/origin.js';
import { docsPlace, docsUrl } from '../common/links.js';
import { PRODUCT } from '../common/product.js';
import type { Location } from '../compare/change.js';
import type { Report } from '../review/report.js';
import type { Level } from '../rules/levels.js';
import { changeMessage } from './annotations.js';
import { encodePath, placeOfFinding } from './phrases.js';
import { RULE_LIST } from './rule-list.js';
import { messageOf } from './wording/say.js';

const SARIF_LEVELS = { error: 'error', warning: 'warning', notice: 'note' } as const;

/** Code scanning reads these as high, medium and low. */
const SECURITY_SEVERITIES = { error: '8.0', warning: '5.0', notice: '2.0' };

const DESCRIPTORS = [
  {
    id: 'access-wider',
    level: 'error' as const,
    summary: 'An agent can do something that it could not do before.',
    page: 'what-is-wider.md',
  },
  {
    id: 'access-unknown',
    level: 'error' as const,
    summary: "A change to an agent's access cannot be proved harmless.",
    page: 'what-is-wider.md',
  },
  ...RULE_LIST.map((rule) => ({ ...rule, page: `rules/${rule.id}.md` })),
];

function resultOf(
  ruleId: string,
  level: Level,
  message: string,
  { path, line, column, endColumn, side }: Location,
  fingerprint: string,
) {
  // A deleted line has no place on the head.
  const region =
    side === 'head'
      ? { startLine: line, startColumn: column, endColumn: Math.max(endColumn, column + 1) }
      : { startLine: 1, startColumn: 1, endColumn: 2 };
  return {
    ruleId,
    level: SARIF_LEVELS[level],
    // SARIF reads square brackets as links, and braces as placeholders.
    message: { text: message.replace(/[[\]]/g, '\\$&').replace(/\{\d+\}/g, '{$&}') },
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: encodePath(path), uriBaseId: '%SRCROOT%' },
          region: { ...region, endLine: region.startLine },
        },
      },
    ],
    partialFingerprints: { primaryLocationLineHash: fingerprint },
  };
}

/** Code scanning refuses a whole run that has more. */
const MOST_RESULTS = 25_000;

/** Keeps the worst, by level, and says in the run how many were left out. */
function withinLimit<Result extends { level: string }>(results: Result[]) {
  if (results.length <= MOST_RESULTS) return { results };
  const worstFirst = Object.values(SARIF_LEVELS).flatMap((worst) => results.filter(({ level }) => level === worst));
  const text = `Code scanning takes ${MOST_RESULTS} results, so the ${results.length - MOST_RESULTS} least severe are left out. The JSON report has them all.`;
  return {
    results: worstFirst.slice(0, MOST_RESULTS),
    invocations: [{ executionSuccessful: true, toolExecutionNotifications: [{ level: 'warning', message: { text } }] }],
  };
}

export function toSarif(report: Report): object {
  const changes = report.changes
    .filter(({ direction }) => direction !== 'narrower')
    .map((change) => {
      const fingerprint = `${digest(change.workspace, change.agents, change.capability, change.what.kind, change.examples[0]?.resource ?? placeless(change.what))}:1`;
      return resultOf(
        `access-${change.direction}`,
        change.blocking ? 'error' : 'warning',
        changeMessage(change, report),
        change.location,
        fingerprint,
      );
    });
  const findings = report.findings.map((finding) => ({
    ...resultOf(finding.rule, finding.level, messageOf(finding), placeOfFinding(finding), finding.fingerprint),
    ...(report.mode === 'review' && { baselineState: finding.introduced ? 'new' : 'unchanged' }),
  }));
  const rules = DESCRIPTORS.map(({ id, level, summary, page }) => ({
    id,
    shortDescription: { text: summary },
    fullDescription: { text: summary },
    help: { text: `${summary} See ${docsPlace(page)}` },
    helpUri: docsUrl(page),
    defaultConfiguration: { level: SARIF_LEVELS[level] },
    properties: { tags: ['security'], 'security-severity': SECURITY_SEVERITIES[level] },
  }));
  const driver = { name: PRODUCT.name, version: PRODUCT.version, informationUri: docsUrl('rules.md'), rules };
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver },
        automationDetails: { id: `${PRODUCT.name}/` },
        columnKind: 'utf16CodeUnits',
        ...withinLimit([...changes, ...findings]),
      },
    ],
  };
}
