import { PRODUCT } from '../common/product.js';
import type { Change, Example, NotAnalysed } from '../compare/change.js';
import { isListed, type Listing } from '../compare/listing.js';
import type { RunPlace, RunSummary } from '../model/run.js';
import { kindsOf } from '../policy/kinds.js';
import { holdsIn, type Judged, ownersOf, type Report } from '../review/report.js';
import type { Finding } from '../rules/rule.js';
import { redactName } from '../secrets/masking.js';
import { code } from '../wording/quote.js';
import { launchTitle, shiftOf } from '../wording/terms.js';
import { placeOfFinding, waiverReason } from './phrases.js';
import { approvedByText } from './server-advice.js';
import { baselineText, causeText } from './wording/causes.js';
import { messageOf, say } from './wording/say.js';
import { summaryOf } from './wording/summaries.js';

const exampleJson = (example: Example) => ({ ...example, shift: shiftOf(example) });

function placeJson(place: RunPlace): { name: string; workflow?: string } {
  if (place.kind === 'hook') return { name: place.launch.name };
  if (place.kind === 'file') return { name: place.path };
  return { name: place.kind === 'job' ? place.job : place.step, workflow: place.workflow };
}

export const runJson = ({ place, chain, agent, events, openEvents }: RunSummary) => ({
  startedIn: place.kind,
  ...placeJson(place),
  agent: agent ?? null,
  events,
  openEvents,
  chain,
});

const listingJson = (listing: Listing) => ({
  name: redactName(listing.server),
  approved: isListed({ listings: [listing] }),
  suggestedEntry: listing.suggestion ?? null,
  obstacle: listing.obstacle ? `It ${say(listing.obstacle)}.` : null,
});

export function changeJson(change: Change) {
  const { workspace, agent, agents, engines, capability, direction, severity } = change;
  const { location, otherLocations, reachedBy, approved, onceMerged } = change;
  const [example, ...moreExamples] = change.examples.map(exampleJson);
  return {
    vendor: change.vendor.id,
    workspace,
    agent,
    agents,
    engines,
    capability,
    direction,
    severity,
    kind: kindsOf(change)[0] ?? null,
    summary: summaryOf(change),
    detail: [causeText(change), approvedByText(change)].filter(Boolean).join(' '),
    context: baselineText(change),
    example,
    run: change.run && runJson(change.run),
    moreExamples,
    location,
    otherLocations,
    reachedBy,
    servers: change.listings?.map(listingJson),
    approved,
    onceMerged,
  };
}

function findingJson(finding: Finding) {
  const { rule, level, introduced, ineffectiveEdit, approved, workspace, agent, example, fix, fingerprint } = finding;
  return {
    rule,
    level,
    introduced,
    ineffectiveEdit,
    approved,
    vendor: finding.vendor?.id ?? null,
    workspace,
    agent,
    message: messageOf(finding),
    example,
    location: placeOfFinding(finding),
    fix: fix && { title: fix.title, edit: fix.edit },
    fingerprint,
  };
}

function notAnalysedName({ key, importedBy, owner }: NotAnalysed): string {
  if (importedBy) return `a file that ${launchTitle(importedBy)} imports`;
  if (key !== undefined) return `the key ${code(key)}`;
  return owner === undefined ? 'the file' : `the file, which is ${owner}'s`;
}

const verdictJson = ({ blocking, holds }: Judged<unknown>) => ({ blocking, blockedBy: ownersOf(holds) });

/** The report as `schemas/report.schema.json` describes it. */
export function reportJson(report: Report) {
  const { mode, direction, risk, blocked, failOn, relevant, commits, run, approvals, filesRead } = report;
  const kiro = Object.fromEntries(report.engines.map(({ name, modelledOn }) => [name, modelledOn]));
  return {
    schemaVersion: 1,
    tool: { name: PRODUCT.name, version: PRODUCT.version, kiro },
    mode,
    direction,
    risk,
    blocked,
    failOn,
    relevant,
    commits,
    run,
    approvals,
    organisationPolicy: report.organisationPolicy,
    blockedBy: ownersOf(holdsIn(report)),
    changes: report.changes.map((change) => Object.assign(changeJson(change), verdictJson(change))),
    findings: report.findings.map((finding) => Object.assign(findingJson(finding), verdictJson(finding))),
    waived: report.waived.map((finding) => ({ ...findingJson(finding), reason: waiverReason(finding) })),
    notAnalysed: report.notAnalysed.map((item) => ({
      what: notAnalysedName(item),
      location: item.location,
    })),
    filesRead,
  };
}
