import type { ValidateFunction } from 'ajv';
import type { ModelFile } from '../../../model/model.js';
import { withinLimits } from '../../../common/errors.js';
import type { Flaw } from '../../../common/facts.js';
import { pastLimit } from '../../../common/limits.js';
import type { Store } from '../../../patterns/store.js';
import { type Document, givenTwice, type Key, type Node } from '../../../syntax/node.js';
import { validate, type Violation } from '../../../syntax/schema.js';
import { SourceFile } from '../../../syntax/source-file.js';
import type { Content } from '../../../tree/tree.js';
import { type Effect, type FileKind, type Format, FORMATS, ignoresUnknownKeys } from './formats.js';

/** Something in a file that Kiro does not take as it was meant. */
export interface Problem extends Flaw, Pick<Violation, 'known'> {
  kind: Violation['kind'] | 'duplicate-key' | 'missing-file';
  node: Node | undefined;
  /** Whether the file fails to load because of it. */
  fatal: boolean;
  effect: Effect;
}

export interface ConfigFile extends ModelFile {
  kind: FileKind;
  problems: Problem[];
  /** The data, if Kiro loads the file. */
  loaded: Node | undefined;
}

export const fatalProblem = (flaw: Flaw, effect: Effect): Problem => ({
  ...flaw,
  kind: 'invalid',
  node: undefined,
  known: [],
  fatal: true,
  effect,
});

export const repeatedKey = (node: Node, effect: Effect): Problem => ({
  ...fatalProblem(givenTwice(node), effect),
  kind: 'duplicate-key',
});

/** `survives` gives the effect of a violation that leaves the file loadable. */
export function schemaProblems(
  root: Node,
  schema: ValidateFunction,
  failure: Effect,
  survives: (violation: Violation, keys: Key[]) => Effect | undefined,
): Problem[] {
  return validate(root, schema).map((violation) => {
    const effect = survives(violation, violation.node.keys);
    return { ...violation, fatal: effect === undefined, effect: effect ?? failure };
  });
}

const isSkippedRule = (problem: Problem): boolean => !problem.fatal && problem.node?.key === 'capability';

function problemsOf(document: Document, format: Format): Problem[] {
  if (format.failure === undefined) return [];
  const flaw = document.error ?? (format.strict ? document.laxity : undefined);
  if (flaw) return [fatalProblem(flaw, format.failure)];
  if (!format.schema || !document.root) return [];
  const problems = schemaProblems(
    document.root,
    format.schema.get(),
    format.failure,
    format.survives ?? ignoresUnknownKeys,
  );
  const skipped = new Set(problems.filter(isSkippedRule).map((problem) => problem.node?.parent));
  return problems.filter(
    (problem) => !problem.fatal || !(skipped.has(problem.node) || skipped.has(problem.node?.parent)),
  );
}

export function readConfigFile(store: Store, kind: FileKind, name: string, path: string, content: Content): ConfigFile {
  const format: Format = FORMATS[kind];
  const source = new SourceFile(path, 'text' in content ? content.text : '');
  const empty = {
    kind,
    name,
    source,
    isShared: format.isShared ?? false,
    document: undefined,
    unreadable: undefined,
    problems: [],
    loaded: undefined,
  };
  if ('problem' in content) return { ...empty, unreadable: content.problem };
  return withinLimits<ConfigFile>(
    () => {
      const document = format.parse?.(source, store.tokens);
      const problems = document ? problemsOf(document, format) : [];
      store.mistakes.add(problems.length);
      return { ...empty, document, problems, loaded: problems.some(({ fatal }) => fatal) ? undefined : document?.root };
    },
    (limit) => ({ ...empty, unreadable: pastLimit(limit) }),
  );
}

/** Why a file does not load, at the place that stops it. */
export const refusal = (problems: Problem[]): Flaw | undefined => problems.find(({ fatal }) => fatal);
