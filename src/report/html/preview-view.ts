import { liesOutside } from '../../model/paths.js';
import { groupBy, only, unique } from '../../common/collections.js';
import { redact } from '../../secrets/masking.js';
import { lineAndColumn } from '../../common/origin.js';
import { baseName } from '../../common/paths.js';
import type { KeptTest, Preview } from '../../tools/editor/preview.js';
import type { Explanation } from '../../review/explain.js';
import type { Finding } from '../../rules/lint.js';
import { type DiffLine, diffOf } from '../diff.js';
import { explanationJson } from '../explanation.js';
import { exampleParts, headline, labelOf, sentenceOf } from '../phrases.js';
import { capitalized, codes, counted, printable } from '../quote.js';
import { testResultJson } from '../test-results.js';
import { findingView, type FindingView } from './overview-view.js';

// What follows from an edit that is not saved yet, as plain data with all of its words.

export interface EntryNote {
  list: string;
  text: string;
  /** For a path pattern: the repository's files that it takes in. */
  files: string | undefined;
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
  changes: { label: string; direction: string; sentence: string; examples: string[] }[];
  notes: EntryNote[];
  /** Those of the file that are about no entry of the form. */
  findings: FindingView[];
  tests: { passed: number; failures: string[] };
  trial: TrialView | undefined;
  diffs: { path: string; lines: DiffLine[] }[];
}

const [MOST_FILES, MOST_CHANGES, MOST_EXAMPLES] = [3, 12, 3];

const filesText = (paths: string[]) =>
  paths.length === 0
    ? 'No file of the repository, so far.'
    : `${counted(paths.length, 'file')}: ${codes(paths, MOST_FILES)}.`;

function trialView(explanations: Explanation[]): TrialView {
  const answers = explanations.map(explanationJson);
  const loaded = answers.filter((_, at) => !explanations[at]?.standIn);
  const agreed = only(unique(loaded.map(({ decision }) => decision)));
  const isSure = explanations.every(({ doubts, resource }) => doubts.length === 0 && !resource.includes('***'));
  return {
    answers: (loaded.length > 0 ? loaded : answers).map(({ engine, decision, outcome, reasons }) => ({
      ...{ engine, decision, outcome },
      reasons: reasons.map(({ text, location }) => ({
        text,
        place: location ? `line ${location.line} of ${printable(baseName(location.path))}` : '',
      })),
    })),
    expected: isSure && agreed !== 'evaluate' ? agreed : undefined,
  };
}

export function previewView({
  report,
  form,
  findings,
  results,
  explanations,
  filesOf,
  saved,
  edited,
  paths,
}: Preview): PreviewView {
  const bySpot = groupBy(findings, ({ origin }) => lineAndColumn(origin));
  const placed = new Set<Finding>();
  const notes = (form?.parts ?? []).flatMap(({ sections }) =>
    sections.flatMap(({ lists, isAboutPaths }) =>
      lists.flatMap(({ id, entries }) =>
        entries.map(({ text, position, language }): EntryNote => {
          const here = bySpot.get(lineAndColumn({ position })) ?? [];
          for (const finding of here) placed.add(finding);
          return {
            list: id,
            text: printable(redact(text)),
            files: isAboutPaths && !liesOutside(text) ? filesText(filesOf(language)) : undefined,
            findings: here.map((finding) => ({
              ...findingView(finding),
              rewritten: redact(text) === text ? finding.message.data.rewritten : undefined,
            })),
          };
        }),
      ),
    ),
  );
  const tests = results.map(testResultJson);
  return {
    isBlocked: report.blocked,
    headline: headline(report),
    changes: report.changes.slice(0, MOST_CHANGES).map((change) => ({
      label: labelOf(change),
      direction: change.direction,
      sentence: `${sentenceOf(change)}.`,
      examples: change.examples
        .slice(0, MOST_EXAMPLES)
        .map(exampleParts)
        .map(({ action, before, after }) => `${action && `${action}: `}${before} → ${after}`),
    })),
    notes,
    findings: findings.filter((finding) => !placed.has(finding)).map(findingView),
    tests: {
      passed: tests.filter(({ passed }) => passed).length,
      failures: unique(
        tests.flatMap(({ title, failures }) =>
          failures.slice(0, 2).map(({ message }) => `${capitalized(title)}: ${message}`),
        ),
      ),
    },
    trial: explanations && trialView(explanations),
    diffs: paths.map((path) => ({
      path: printable(path),
      lines: diffOf(saved, edited, path).map((line) => ({
        ...line,
        text: printable(line.text.replaceAll('\t', '  ')),
      })),
    })),
  };
}
