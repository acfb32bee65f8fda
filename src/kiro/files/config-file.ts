import type { ValidateFunction } from 'ajv';
import { withinLimits } from '../../core/common/errors.js';
import type { Origin } from '../../core/common/origin.js';
import { code } from '../../core/common/text.js';
import type { Document, Flaw, Key, Node } from '../../core/syntax/node.js';
import { validate, type Violation } from '../../core/syntax/schema.js';
import { SourceFile } from '../../core/syntax/source-file.js';
import type { Content } from '../../core/tree/tree.js';
import { type FileKind, type Format, FORMATS, ignoresUnknownKeys } from './formats.js';

/** Something in a file that Kiro does not take as it was meant. */
export interface Problem extends Pick<Violation, 'origin' | 'message' | 'advice' | 'known'> {
  kind: Violation['kind'] | 'duplicate-key' | 'missing-file';
  node: Node | undefined;
  /** Whether the file fails to load because of it. */
  fatal: boolean;
  /** What Kiro does about it, as a sentence. */
  effect: string;
}

export interface ConfigFile {
  kind: FileKind;
  /** From the workspace, as Kiro finds it. */
  name: string;
  /** From the repository's root, with links followed. */
  source: SourceFile;
  document: Document | undefined;
  /** Why agent-fence cannot read it, although Kiro may. */
  unreadable: string | undefined;
  problems: Problem[];
  /** The data, if Kiro loads the file. */
  loaded: Node | undefined;
}

export const fatalProblem = (flaw: Flaw, effect: string, advice = ''): Problem => ({
  ...flaw,
  kind: 'invalid',
  node: undefined,
  advice,
  known: [],
  fatal: true,
  effect,
});

export const repeatedKey = (node: Node, effect: string): Problem => ({
  ...fatalProblem({ origin: node, message: `${code(node.name)} is given twice` }, effect),
  kind: 'duplicate-key',
});

/** `survives` gives the effect of a violation that leaves the file loadable. */
export function schemaProblems(
  root: Node,
  schema: ValidateFunction,
  failure: string,
  survives: (violation: Violation, keys: Key[]) => string | undefined,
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
  const problems = schemaProblems(document.root, format.schema, format.failure, format.survives ?? ignoresUnknownKeys);
  const skipped = new Set(problems.filter(isSkippedRule).map((problem) => problem.node?.parent));
  return problems.filter(
    (problem) => !problem.fatal || !(skipped.has(problem.node) || skipped.has(problem.node?.parent)),
  );
}

export function readConfigFile(kind: FileKind, name: string, path: string, content: Content): ConfigFile {
  const format: Format = FORMATS[kind];
  const source = new SourceFile(path, 'text' in content ? content.text : '');
  const empty = { kind, name, source, document: undefined, unreadable: undefined, problems: [], loaded: undefined };
  if ('problem' in content) return { ...empty, unreadable: content.problem };
  return withinLimits<ConfigFile>(
    () => {
      const document = format.parse?.(source);
      const problems = document ? problemsOf(document, format) : [];
      return { ...empty, document, problems, loaded: problems.some(({ fatal }) => fatal) ? undefined : document?.root };
    },
    (limit) => ({ ...empty, unreadable: `it is ${limit}` }),
  );
}

/** Says why a file does not load, at the place that stops it. */
export function refusal(problems: Problem[]): Origin | undefined {
  const problem = problems.find(({ fatal }) => fatal);
  return problem && { position: problem.origin.position, label: problem.message, list: '' };
}
