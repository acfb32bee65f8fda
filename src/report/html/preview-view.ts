import { liesOutside } from '../../model/paths.js';
import { isMainVendor } from '../../model/vendor-ids.js';
import { groupBy, only, unique } from '../../common/collections.js';
import { MASK, redact } from '../../secrets/masking.js';
import type { Origin } from '../../common/origin.js';
import { baseName } from '../../common/paths.js';
import type { KeptTest } from '../../tools/editor/draft.js';
import type { Preview } from '../../tools/editor/preview.js';
import type { Explanation } from '../../review/explain.js';
import type { Change, Example } from '../../compare/change.js';
import { type DiffLine, diffOf } from '../diff.js';
import { explanationJson } from '../explanation.js';
import { exampleParts, headline, isNews, labelOf, sentenceOf } from '../phrases.js';
import { capitalized, codes, counted, printable } from '../../wording/quote.js';
import { testResultJson } from '../test-results.js';
import { findingView, type FindingView, spotOf } from './finding-view.js';

// What follows from an edit that is not saved yet, as plain data with all of its words.

export interface EntryNote {
  list: string;
  text: string;
  /** For a path pattern: the repository's files that it takes in. */
  files: { text: string; isCut: boolean } | undefined;
  findings: (FindingView & { rewritten: string | undefined })[];
}

export interface TrialView {
  answers: { engine: string; decision: string; outcome: string; reasons: { text: string; place: string }[] }[];
  /** What a boundary test of it would expect, if one can be written. */
  expected: KeptTest['expected'] | undefined;
}

export interface PreviewView {
  isBlocked: boolean;
  headline: string;
  /** Follows the headline. */
  caution: string | undefined;
  changes: { label: string; direction: string; sentence: string; examples: string[] }[];
  notes: EntryNote[];
  /** Those of the file that are about no field of the form. */
  findings: FindingView[];
  tests: { passed: number; failures: string[] };
  trial: TrialView | undefined;
  diffs: { path: string; lines: DiffLine[] }[];
}

const MOST_FILES = 3;
const MOST_CHANGES = 12;
const MOST_EXAMPLES = 3;
const MOST_FAILURES_OF_TEST = 2;

const filesText = (paths: string[]) =>
  paths.length === 0
    ? 'No file of the repository, so far.'
    : `${counted(paths.length, 'file')}: ${codes(paths, MOST_FILES)}.`;

function trialView(explanations: Explanation[]): TrialView {
  // Another vendor's agent is decided by many files, some of which share a name.
  const nameOf = explanations.every(({ vendor }) => isMainVendor(vendor)) ? baseName : (path: string) => path;
  const loaded = explanations.filter(({ standIn }) => !standIn).map(explanationJson);
  const answers = loaded.length > 0 ? loaded : explanations.map(explanationJson);
  const agreed = only(unique(loaded.map(({ decision }) => decision)));
  // A test would commit the secret that a mask stands for.
  const canBeKept = explanations.every(({ doubts, resource }) => doubts.length === 0 && !resource.includes(MASK));
  return {
    answers: answers.map(({ engine, decision, outcome, reasons }) => ({
      engine,
      decision,
      outcome,
      reasons: reasons.map(({ text, location }) => ({
        text,
        place: location ? `line ${location.line} of ${printable(nameOf(location.path))}` : '',
      })),
    })),
    expected: canBeKept && agreed !== 'evaluate' ? agreed : undefined,
  };
}

function exampleText(example: Example): string {
  const { action, before, after } = exampleParts(example);
  return `${action === '' ? '' : `${action}: `}${before} → ${after}`;
}

const changeView = (change: Change) => ({
  label: labelOf(change),
  direction: change.direction,
  sentence: `${sentenceOf(change)}.`,
  examples: change.examples.slice(0, MOST_EXAMPLES).map(exampleText),
});

function testsView({ results }: Preview): PreviewView['tests'] {
  const tests = results.map(testResultJson);
  const failures = tests.flatMap(({ title, failures: all }) =>
    all.slice(0, MOST_FAILURES_OF_TEST).map(({ message }) => `${capitalized(title)}: ${message}`),
  );
  return { passed: tests.filter(({ passed }) => passed).length, failures: unique(failures) };
}

const entriesIn = (form: Preview['form']) =>
  (form?.parts ?? [])
    .flatMap(({ sections }) => sections)
    .flatMap(({ lists, isAboutPaths }) =>
      lists.flatMap(({ id, entries }) =>
        entries.map((entry) => ({ ...entry, list: id, coversFiles: isAboutPaths && !liesOutside(entry.text) })),
      ),
    );

const choicesIn = (form: Preview['form']) =>
  (form ? [form.tools, ...form.parts.flatMap(({ groups }) => groups)] : []).flatMap(({ id, choices, written }) =>
    written
      .filter(({ text }) => choices.some(({ name }) => name === text))
      .map(({ text, position }) => ({ text, position, list: id })),
  );

const shown = (text: string) => printable(redact(text));

export function coveredFiles({ form, filesOf }: Preview, list: string, text: string): string[] {
  const entry = entriesIn(form).find((item) => item.list === list && shown(item.text) === text);
  return entry?.coversFiles ? filesOf(entry.language).map(printable) : [];
}

/** Puts each finding at the form's entry or choice that mends it, if there is one. */
function notesView({ form, findings, filesOf }: Preview): Pick<PreviewView, 'notes' | 'findings'> {
  const bySpot = groupBy(findings, ({ mendedAt, origin }) => spotOf(mendedAt ?? origin));
  const noteAt = (field: Origin & { list: string; text: string }, files?: string[]): EntryNote => ({
    list: field.list,
    text: shown(field.text),
    files: files && { text: filesText(files), isCut: files.length > MOST_FILES },
    findings: (bySpot.get(spotOf(field)) ?? []).map((finding) => ({
      ...findingView(finding),
      rewritten: shown(field.text) === field.text ? finding.message.data.rewritten : undefined,
    })),
  });
  const [entries, choices] = [entriesIn(form), choicesIn(form)];
  const spots = new Set([...entries, ...choices].map(spotOf));
  return {
    notes: [
      ...entries.map((entry) => noteAt(entry, entry.coversFiles ? filesOf(entry.language) : undefined)),
      ...choices.map((choice) => noteAt(choice)),
    ],
    findings: findings.map(findingView).filter(({ spot }) => !spots.has(spot)),
  };
}

/** An edit that passes may still not do what was meant, or leave errors as they were. */
function cautionOf({ report, findings }: Preview): string | undefined {
  if (report.blocked) return undefined;
  const warnings = report.findings.filter((item) => isNews(item) && item.level === 'warning' && !item.waiver).length;
  const errors = findings.filter(({ level }) => level === 'error').length;
  if (warnings > 0) return `but with ${counted(warnings, 'new warning')}`;
  return errors > 0 ? `but this agent still has ${counted(errors, 'error')}` : undefined;
}

export function previewView(preview: Preview): PreviewView {
  const { report, explanations, saved, edited, paths } = preview;
  return {
    isBlocked: report.blocked,
    headline: headline(report),
    caution: cautionOf(preview),
    changes: report.changes.slice(0, MOST_CHANGES).map(changeView),
    ...notesView(preview),
    tests: testsView(preview),
    trial: explanations && trialView(explanations),
    diffs: paths.map((path) => ({ path: printable(path), lines: diffOf(saved, edited, path) })),
  };
}
