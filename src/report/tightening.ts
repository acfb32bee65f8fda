import { WHOLE } from '../model/capabilities.js';
import { unique } from '../common/collections.js';
import { lineAndColumn } from '../common/origin.js';
import type { PermissionRule } from '../model/engine.js';
import { redact } from '../secrets/masking.js';
import type { BrokenTest } from '../tools/repair/carry-tests.js';
import type { LowerCeiling, NeededCeiling } from '../tools/repair/lower-ceilings.js';
import type { Tightening } from '../tools/repair/tighten.js';
import type { Friction } from '../tools/repair/too-tight.js';
import { timesDone } from '../tools/repair/usage.js';
import type { Revision } from '../review/analysis.js';
import { diffOf, diffText } from './diff.js';
import { minuteOf } from './log-report.js';
import { objectionText } from './migration.js';
import { code, codes, counted, printable, printableName } from '../wording/quote.js';
import type { Paint } from './text.js';
import { actionOf, labelOfSource } from '../wording/terms.js';

/** A record with fewer calls or sessions may well miss something that the agent needs. */
const THIN_CALLS = 50;
const THIN_SESSIONS = 3;
const MOST_LINES = 15;

function section(title: string, lines: string[], most = MOST_LINES): string[] {
  const rest = lines.length > most ? [`and ${lines.length - most} more`] : [];
  return lines.length > 0 ? [[title, ...lines.slice(0, most), ...rest].join('\n  ')] : [];
}

function recordText({ id, usage: { calls, sessions, from, to, unknown } }: Tightening, paint: Paint): string {
  const period = from === undefined ? '' : `, from ${minuteOf(from)} to ${minuteOf(to)} UTC`;
  const warnings: string[] = [];
  if (calls < THIN_CALLS || sessions.size < THIN_SESSIONS)
    warnings.push('This record is thin. Whatever the agent has not done yet will ask, and be refused in CI.');
  if (unknown.size > 0)
    warnings.push(`Calls of ${codes([...unknown.keys()], 8)} are not understood, so no rule is kept for them.`);
  return [
    `${paint('bold', printableName(id))}: ${counted(calls, 'call')} in ${counted(sessions.size, 'session')}${period}.`,
    ...warnings.map((line) => paint('yellow', line)),
  ].join('\n');
}

function remedyText({ capability, pattern, entry, obstacle }: Friction): string {
  const rule = code(`{ capability: ${capability}, match: [${JSON.stringify(pattern)}], effect: allow }`, 300);
  if (obstacle === 'guard') return `the policy file would need ${rule}`;
  const needed = entry === undefined ? rule : code(entry, 300);
  if (obstacle === 'no-tool') return `it would need the tool, and ${needed}`;
  return obstacle ? `${labelOfSource(obstacle)} would have to spare ${code(pattern)}` : needed;
}

function frictionText(friction: Friction): string {
  const counts: string[] = [];
  if (friction.asked > 0) counts.push(`asked ${counted(friction.asked, 'time')}`);
  if (friction.refused > 0) counts.push(`refused ${counted(friction.refused, 'time')}`);
  return `${counts.join(', ')}: ${remedyText(friction)}`;
}

function proposalText(base: Revision, head: Revision, { path, files, objection }: Tightening, paint: Paint): string {
  if (objection) return `It stays as it is: ${objectionText(objection)}`;
  return files.size > 0 ? diffText(path, diffOf(base, head, path), paint) : 'There is nothing to take away.';
}

function tighteningText(tightening: Tightening, proposal: string, paint: Paint): string {
  const { grants, frictions, lost } = tightening;
  const needs = grants.flatMap(({ list, capability, needed }) =>
    needed.map(
      ({ grant, calls }) =>
        `${String(calls).padStart(6)}  ${capability} ${code(typeof grant === 'string' ? (list.entryFor?.(capability, grant) ?? grant) : (grant.pattern ?? WHOLE))}${calls === 0 ? ', kept for a test' : ''}`,
    ),
  );
  const dropped = grants.flatMap((each) => each.dropped);
  const usedPlaces = new Set(dropped.filter(({ wasUsed }) => wasUsed).map(({ source }) => lineAndColumn(source)));
  const unused = dropped.filter(({ source }) => !usedPlaces.has(lineAndColumn(source)));
  return [
    recordText(tightening, paint),
    proposal,
    ...section('Calls behind each rule:', unique(needs), Infinity),
    ...grants.flatMap(({ capability, tooMany }) =>
      tooMany === undefined
        ? []
        : `Its ${capability} grants stay, since it would take ${counted(tooMany, 'rule')} to replace them. \`--least-calls 3\` leaves what is rare to a prompt.`,
    ),
    ...section('Never used:', unique(unused.map(({ source }) => labelOfSource(source)))),
    ...section(
      'No longer runs unasked, since it is rare or no rule can say it safely:',
      lost.map((action) => `${actionOf(action)}, ${counted(timesDone(action), 'time')}`),
    ),
    ...section('Perhaps too tight. Each of these is a widening, so none is applied:', frictions.map(frictionText)),
  ].join('\n\n');
}

/** A diff is slow to mask, and nobody reads more of them. */
const MOST_DIFFS = 100;

export function tighteningsText(base: Revision, head: Revision, tightenings: Tightening[], paint: Paint): string[] {
  const unshown = new Set(tightenings.filter(({ files, objection }) => files.size > 0 && !objection).slice(MOST_DIFFS));
  return tightenings.map((item) => {
    const proposal = unshown.has(item)
      ? `${code(item.path)} changes too. To see how, run this for that agent alone.`
      : proposalText(base, head, item, paint);
    return tighteningText(item, proposal, paint);
  });
}

function brokenText({ test, action: { capability, resource, expected, position }, replacement }: BrokenTest): string {
  const subject = `${printableName(test.agent)}: ${capability} ${code(redact(resource))}`;
  return replacement ? `${subject}, from ${expected} to ${replacement}` : `${subject}, in line ${position.line}`;
}

export const brokenTestsText = (broken: BrokenTest[]): string[] => [
  ...section(
    'These tests of the policy file become stricter, which needs no approval:',
    broken.filter(({ replacement }) => replacement).map(brokenText),
    Infinity,
  ),
  ...section(
    'These tests of the policy file will fail, and cannot be rewritten for one agent. Edit them before you commit:',
    broken.filter(({ replacement }) => !replacement).map(brokenText),
    Infinity,
  ),
];

function ruleText({ effect, capability, match = [], exclude = [] }: PermissionRule): string {
  const patternsText = (patterns: string[]) => patterns.map((pattern) => code(redact(pattern))).join(', ');
  const exceptions = exclude.length > 0 ? ` but for ${patternsText(exclude)}` : '';
  return `${effect} ${printable(capability)}${match.length > 0 ? ` ${patternsText(match)}` : ''}${exceptions}`;
}

function lowerText({ role, dropped, added }: LowerCeiling, paint: Paint): string[] {
  const lines = [
    ...dropped.map((rule) => paint('red', `- ${ruleText(rule)}`)),
    ...added.map((rule) => paint('green', `+ ${ruleText(rule)}`)),
  ];
  return section(`A lower ceiling for the role ${code(role.name)}:`, lines, Infinity);
}

export const ceilingsText = (lower: LowerCeiling[], needed: NeededCeiling[], paint: Paint): string[] => [
  ...lower.flatMap((item) => lowerText(item, paint)),
  ...needed.map(
    ({ role, neededBy }) =>
      `The ceiling of the role ${code(role.name)} stays, since ${codes(neededBy, 8)} may need it.`,
  ),
];
