// Parses and validates one configuration file, by its format.
import type { ValidateFunction } from 'ajv';
import { memoize, memoizeWeakly } from '../common/collections.js';
import { withinLimits } from '../common/errors.js';
import { pastLimit, Tally } from '../common/limits.js';
import {
  type ConfigFile,
  fatalProblem,
  type Problem,
  refusal,
  schemaProblems,
  type Survives,
} from '../model/config-file.js';
import type { Store } from '../patterns/store.js';
import type { Document } from '../syntax/node.js';
import { type Parser, PARSERS } from '../syntax/parsers.js';
import { validate, type Violation } from '../syntax/schema.js';
import { SourceFile } from '../syntax/source-file.js';
import { validatorOf } from '../syntax/validators.js';
import type { Content } from '../tree/tree.js';
import type { FoundFile } from './discover.js';
import type { Format } from './layout.js';

export const isYamlPath = (path: string): boolean => /\.ya?ml$/.test(path);

/** The parser and the validators that a file needs. */
export interface Tools {
  parser: Parser;
  validators: [schema: string, validator: ValidateFunction][];
}

const toolsByFormat = memoizeWeakly(({ syntax, schemas = [] }: Format) =>
  memoize(async (isYaml: boolean): Promise<Tools> => {
    const eitherSyntax = isYaml ? 'yaml' : 'json';
    const load = typeof syntax === 'function' ? syntax : PARSERS[syntax === 'json-or-yaml' ? eitherSyntax : syntax];
    const parser = await load();
    const validators: Tools['validators'] = [];
    for (const name of schemas) validators.push([name, await validatorOf(name)]);
    return { parser, validators };
  }),
);

export const toolsFor = ({ format, path }: FoundFile): Promise<Tools> => toolsByFormat(format)(isYamlPath(path));

const ignoresUnknownKeys: Survives = ({ kind }) => (kind === 'unknown-key' ? 'ignores-key' : undefined);

function problemsOf(document: Document, violations: Violation[], format: Format): Problem[] {
  const { failure, strict, survives = ignoresUnknownKeys, withoutMoot = (all: Problem[]) => all } = format;
  if (failure === undefined || (format.mayBeEmpty && document.error?.reason.kind === 'empty-file')) return [];
  const flaw = document.error ?? (strict ? document.laxity : undefined);
  return flaw ? [fatalProblem(flaw, failure)] : withoutMoot(schemaProblems(violations, failure, survives));
}

export function readConfigFile(
  store: Store,
  found: FoundFile,
  content: Content,
  { parser, validators }: Tools,
): ConfigFile {
  const { kind, format, name, path, plugin } = found;
  const source = new SourceFile(path, 'text' in content ? content.text : '');
  const unread: ConfigFile = {
    kind,
    name,
    source,
    plugin,
    parse: (edited) => parser(edited, new Tally('runTokens')),
    isShared: format.isShared ?? false,
    document: undefined,
    unreadable: undefined,
    violations: new Map(),
    problems: [],
    loaded: undefined,
  };
  if ('problem' in content) return { ...unread, unreadable: content.problem };
  return withinLimits(
    (): ConfigFile => {
      const document = parser(source, store.tokens);
      if (!document) return unread;
      const { root, error } = document;
      const violations = new Map(
        validators.map(([schema, validator]) => [schema, root && !error ? validate(root, validator) : []]),
      );
      const problems = problemsOf(document, [...violations.values()].flat(), format);
      store.mistakes.add(problems.length);
      return { ...unread, document, violations, problems, loaded: refusal(problems) ? undefined : root };
    },
    (limit) => ({ ...unread, unreadable: pastLimit(limit) }),
  );
}
