import { groupBy } from '../common/collections.js';
import { PRODUCT } from '../common/product.js';
import { type Change, type Example, locate, type Location, type NotAnalysed, spotOf } from '../compare/change.js';
import { isListed } from '../compare/listing.js';
import { isMainVendor } from '../model/vendor-ids.js';
import { THRESHOLDS } from '../policy/thresholds.js';
import { concernsTheGate } from '../policy/verdict.js';
import type { Modelled } from '../review/input.js';
import { holdsIn, ownersOf, type Report } from '../review/report.js';
import type { Finding } from '../rules/rule.js';
import { redact } from '../secrets/masking.js';
import { capitalized, code, codes, counted, listed } from '../wording/quote.js';
import { actionOf, isRewritten, launchTitle, shiftOf } from '../wording/terms.js';
import { acrossTools } from './across-tools.js';
import { approvedByText } from './server-advice.js';
import { baselineText, causeText } from './wording/causes.js';
import { messageOf } from './wording/say.js';
import { summaryOf } from './wording/summaries.js';

function byWhichPolicy(report: Report): string {
  const owners = ownersOf(holdsIn(report));
  if (report.organisationPolicy === null) return '';
  return owners.length > 1
    ? " by the repository's and the organisation's policy"
    : ` by the ${owners.join('')}'s policy`;
}

function whyItPasses({ failOn, changes }: Report): string {
  if (failOn === 'never') return 'Report only';
  const gains = changes.filter((change) => change.direction !== 'narrower' && !isListed(change));
  if (gains.length === 0 && changes.some(isListed)) return 'Passed, as the policy approves these servers';
  const isBelow = ({ severity }: Change) =>
    severity !== null && THRESHOLDS.indexOf(severity) < THRESHOLDS.indexOf(failOn);
  return gains.every(isBelow)
    ? `Passed, below the ${failOn} threshold`
    : 'Passed, as the policy allows for this kind of change';
}

/** The verdict and the risk, in one line. */
export function headline(report: Report): string {
  const { direction, blocked, relevant, mode, approvals } = report;
  const isApproved = approvals.length > 0 && !blocked;
  const shown = <T extends { approved: boolean }>(items: T[]) =>
    items.filter(({ approved }) => isApproved || !approved);
  const errors = shown(report.findings).filter(({ introduced, level }) => introduced && level === 'error').length;
  if (mode === 'check')
    return errors > 0 ? `${blocked ? 'Failed' : 'Report only'}: ${counted(errors, 'error')}` : 'Passed: no errors';

  const changes = shown(report.changes);
  const widenings = changes.filter((change) => change.direction === 'wider');
  const widening = widenings.find((change) => !isListed(change)) ?? widenings[0];
  const what = changes.some((change) => change.direction === 'wider' && !concernsTheGate(change))
    ? 'agent access widens'
    : 'the gate is loosened';
  const doubts = acrossTools(changes.filter((change) => change.direction === 'unknown')).length;
  const facts = [
    ...(widening ? [`${what} (${labelOf(widening)} risk)`] : []),
    ...(doubts > 0 ? [`${counted(doubts, 'change')} cannot be judged`] : []),
    ...(errors > 0 ? [counted(errors, 'new error')] : []),
  ].join(', ');
  if (blocked) return `Blocked${byWhichPolicy(report)}: ${facts}`;
  if (isApproved) return `Approved: ${facts}`;
  if (facts !== '') return `${whyItPasses(report)}: ${facts}`;
  if (direction === 'narrower') return 'Passed: agent access only narrows';
  if (report.notAnalysed.some(({ owner }) => owner)) return 'Passed: access is unchanged for the tools that are judged';
  return relevant ? 'Passed: agent access is unchanged' : "Passed: no agent's configuration changed";
}

/** Who a change is about. Empty for the whole root workspace. */
export function subjectOf({ agents, workspace }: Change): string {
  return [codes(agents), ...(workspace === '' ? [] : [`in ${code(`${workspace}/`)}`])].filter(Boolean).join(' ');
}

export function sentenceOf(change: Change, emphasize = (text: string) => text): string {
  const [subject, summary] = [subjectOf(change), summaryOf(change, change.agents.length)];
  if (change.agent !== null) return `${emphasize(subject)} ${summary}`;
  return capitalized(subject === '' ? summary : `${subject}, ${summary}`);
}

/** What caused a change, and where it holds. What `said` holds about the same agent is not said again. */
export function detailOf(change: Change, report: Report, said = new Set<string>()): string {
  const once = (sentence: string) => {
    const key = `${subjectOf(change)} ${sentence}`;
    if (said.has(key)) return '';
    said.add(key);
    return sentence;
  };
  // Nobody expects a Markdown agent under an engine that does not read Markdown.
  const mayDifferByEngine =
    change.agent === null ? change.audience?.kind === 'hidden-files' : !change.location.path.endsWith('.md');
  const isPartial = isMainVendor(change.vendor) && mayDifferByEngine && change.engines.length < report.engines.length;
  return [
    causeText(change),
    change.tools && change.capability === 'script' ? `It counts for ${listed(change.tools)}.` : '',
    approvedByText(change),
    isPartial && change.capability !== 'agent' ? `Under the ${listed(change.engines)} engine only.` : '',
    once(baselineText(change)),
    once(change.reachedBy.length > 0 ? `Can be started by ${codes(change.reachedBy)}.` : ''),
  ]
    .filter(Boolean)
    .join(' ');
}

/** An action with how it stood and stands. A changed command is its own before and after. */
export function exampleParts(example: Example): { action: string; before: string; after: string } {
  const [before, after] = shiftOf(example);
  return { action: isRewritten(example) ? '' : actionOf(example), before, after };
}

export const labelOf = ({ direction, severity }: Change): string =>
  direction === 'wider' ? (severity ?? direction) : direction;

/** Names what changed and was not judged. Empty if there is nothing. */
export function notAnalysedText(report: Report): string {
  const told = new Set(report.findings.filter(isNews).map((finding) => spotOf(placeOfFinding(finding))));
  const notAnalysed = report.notAnalysed.filter(
    ({ key, location }) => key === undefined || !told.has(spotOf(location)),
  );
  const byImporter = groupBy(notAnalysed, ({ importedBy }) => importedBy && launchTitle(importedBy));
  const imported = [...byImporter].flatMap(([title, files]) => {
    const isServer = files[0].importedBy?.topic === 'mcp_server';
    const why = isServer
      ? 'No agent calls its tools without asking'
      : 'That is the application and not the script itself';
    const paths = codes(files.map(({ location }) => location.path));
    return title === undefined
      ? []
      : `${capitalized(title)} imports ${paths}, which changed. ${why}, so this does not block.`;
  });
  const others = [...groupBy(notAnalysed, ({ owner }) => owner)].flatMap(([owner, [{ location }, ...rest]]) => {
    const more = rest.length > 0 ? ` with ${counted(rest.length, 'more file')}` : '';
    return owner === undefined ? [] : `${code(location.path)}${more} (${owner})`;
  });
  const ofOthers = others.length > 0 ? `Not analysed, since their tools are not judged: ${listed(others, 8)}.` : '';
  return [
    ...[...groupBy(notAnalysed, ({ unreadBy }) => unreadBy)].map(([vendor, items]) =>
      vendor === undefined ? '' : unreadText(items, vendor),
    ),
    ofOthers,
    ...imported,
  ]
    .filter(Boolean)
    .join(' ');
}

function unreadText(notAnalysed: NotAnalysed[], vendor: string): string {
  const items = [
    ...groupBy(notAnalysed, ({ key, location }) => (key === undefined ? `/${location.path}` : `.${key}`)).values(),
  ].map((group) => {
    const [{ key, location }] = group;
    const others = new Set(group.map((item) => item.location.path)).size - 1;
    return key === undefined
      ? code(location.path)
      : `the key ${code(key)} in ${code(location.path)}${others > 0 ? ` and ${counted(others, 'other file')}` : ''}`;
  });
  return items.length > 0
    ? `Not analysed, since ${vendor} is not known to read ${items.length > 1 ? 'them' : 'it'}: ${listed(items, 8)}.`
    : '';
}

function modelText(vendor: Modelled): string {
  const isMain = isMainVendor(vendor);
  const engines = vendor.engines.map(({ name, modelledOn }) => `${isMain ? `${name} ` : ''}as in ${modelledOn}`);
  return `${vendor.title}${isMain ? "'s engine" : ''} ${engines.join(', and ')}`;
}

export function colophon({ vendors }: Pick<Report, 'vendors'>): string {
  const models = vendors.length > 0 ? ` · models ${vendors.map(modelText).join('; ')}` : '';
  return `${PRODUCT.name} ${PRODUCT.version}${models}`;
}

/** A path for a URL. It also encodes what would end a Markdown link. */
export const encodePath = (path: string): string =>
  encodeURIComponent(path.toWellFormed())
    .replaceAll('%2F', '/')
    .replace(/[!'()*]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);

/** What a pull request must be told about: what it introduces, and edits of its that do nothing. */
export const isNews = ({ introduced, ineffectiveEdit }: Finding): boolean => introduced || ineffectiveEdit;

export const findingMessage = (finding: Finding): string =>
  (finding.ineffectiveEdit && !finding.introduced ? 'This edit changes nothing. ' : '') + messageOf(finding);

export const placeOfFinding = ({ origin }: Finding): Location => locate(origin, 'head');

export const waiverReason = ({ waiver }: Finding): string => redact(waiver?.reason ?? '');
