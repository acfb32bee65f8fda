import type { ValidateFunction } from 'ajv';
import { canonical } from '../common/digest.js';
import { withinLimits } from '../common/errors.js';
import type { Fact, Flaw } from '../common/facts.js';
import { pastLimit, type Tally } from '../common/limits.js';
import { builtIn, fileOrigin, type Written } from '../common/origin.js';
import { clause, type Clause, type Clauses, strictestWins } from '../model/clauses.js';
import { KNOWN_IAM_ACTIONS } from '../model/iam-actions.js';
import { IAM_SEPARATOR } from '../model/resource-kinds.js';
import { allBut, oneOf } from '../patterns/charset.js';
import { allOf, anyOf, EVERYTHING, type Language } from '../patterns/language.js';
import { ANY_TEXT, chars, repeat } from '../patterns/pattern.js';
import type { Store } from '../patterns/store.js';
import { parseWildcard } from '../patterns/wildcard.js';
import { parseJson } from '../syntax/json.js';
import { givenTwice, type Node, overridden, written } from '../syntax/node.js';
import { validate } from '../syntax/schema.js';
import { SourceFile } from '../syntax/source-file.js';
import { validatorOf } from '../syntax/validators.js';
import type { Tree } from '../tree/tree.js';

/** An AWS IAM identity policy. */
export interface IamDocument {
  path: string;
  /** Empty when there is no such file. */
  id: string;
  statements: Node[];
  /** Why it cannot be judged. */
  flaw: Flaw | undefined;
}

const oneOrMany = (node: Node | undefined): Node[] => (!node ? [] : Array.isArray(node.value) ? node.items : [node]);

function parseDocument(
  file: SourceFile,
  tokens: Tally,
  validator: ValidateFunction,
): Pick<IamDocument, 'statements' | 'flaw'> {
  const { root, error, laxity } = parseJson(file, tokens);
  if (!root || error) return { statements: [], flaw: error };
  const statements = oneOrMany(root.get('Statement'));
  const unclear = statements.find((item) =>
    ['Action', 'Resource'].some((key) => !item.get(key) === !item.get(`Not${key}`)),
  );
  const [repeated] = overridden(root);
  const flaw: Flaw | undefined =
    laxity ??
    validate(root, validator)[0] ??
    (repeated && givenTwice(repeated)) ??
    (unclear && { origin: unclear, reason: { kind: 'unclear-statement' } });
  return { statements: flaw ? [] : statements, flaw };
}

export async function readIamDocument(store: Store, tree: Tree, path: string): Promise<IamDocument> {
  const target = tree.resolve(path);
  const unreadable = (reason: Fact) => ({ statements: [], flaw: { origin: fileOrigin(target.path), reason } });
  if (target.kind === 'unseen') return { path, id: target.id, ...unreadable(target.reason) };
  if (target.kind !== 'file') return { path, id: '', statements: [], flaw: undefined };
  const [validator] = await Promise.all([validatorOf('iam-policy'), tree.load([target.path])]);
  const content = tree.content(target.path);
  const parse = () =>
    'text' in content
      ? parseDocument(new SourceFile(target.path, content.text), store.tokens, validator)
      : unreadable(content.problem);
  return { path, id: target.entry.id, ...withinLimits(parse, (limit) => unreadable(pastLimit(limit))) };
}

const IN_ACTION = repeat(chars(allBut(oneOf(IAM_SEPARATOR))), 0);
const actionLanguage = (store: Store, { text }: Node) =>
  store.matching(parseWildcard(text.toLowerCase(), { star: IN_ACTION, question: true }), IAM_SEPARATOR, ANY_TEXT);
/** AWS fills in `${…}` only under this version. Under any other it is plain text. */
const readsVariables = (node: Node): boolean =>
  node.parent ? readsVariables(node.parent) : node.get('Version')?.text === '2012-10-17';

const VARIABLE = /\$\{(?![*?$]\})[^}]*\}/g;

/** Sets a `$` that is plain text apart from one that starts a variable. */
const PLAIN_MARK = '\uFDE0';

export const hasVariables = ({ statements }: IamDocument): boolean =>
  statements.some((statement) => readsVariables(statement) && statement.spelling.includes('${'));

/** What is not known when a policy is read. */
export interface Assumptions {
  /** The conditions that are taken as met. */
  holding?: ReadonlySet<string>;
  /** Whether a variable stands for any text, or only for itself. */
  variablesAreFree?: boolean;
}

function resourceLanguage(store: Store, node: Node, { variablesAreFree }: Assumptions = {}): Language {
  const text = !readsVariables(node)
    ? node.text.replaceAll('${', `$${PLAIN_MARK}{`)
    : variablesAreFree
      ? node.text.replace(VARIABLE, '*')
      : node.text;
  if (text === '*') return EVERYTHING;
  // AWS completes an ARN of fewer than six fields with wildcards.
  const missing = text.startsWith('arn:') ? Math.max(0, 6 - text.replace(VARIABLE, '').split(':').length) : 0;
  return store.matching(IN_ACTION, IAM_SEPARATOR, parseWildcard(text + ':*'.repeat(missing), { question: true }));
}

/** Equal for conditions that differ only in the order of their keys and values. */
export function conditionOf(statement: Node): string | undefined {
  const tests = statement.get('Condition')?.members.flatMap((operator) =>
    operator.members.map((key) =>
      canonical([
        operator.name,
        key.name.toLowerCase(),
        oneOrMany(key)
          .map(({ spelling }) => spelling)
          .sort(),
      ]),
    ),
  );
  const text = tests?.sort().join() ?? '';
  return text === '' ? undefined : `${text} ${String(text.includes('${') && readsVariables(statement))}`;
}

function clausesOf(store: Store, statement: Node, assumed: Assumptions): Clause[] {
  const effect = statement.get('Effect')?.text ?? '';
  const decision = effect === 'Allow' ? 'allow' : 'deny';
  const condition = conditionOf(statement);
  const guard =
    condition === undefined || assumed.holding?.has(condition)
      ? EVERYTHING
      : store.opaque(`condition ${condition}`, { kind: 'iam-condition' });
  const listed = (key: string, languageOf: typeof resourceLanguage) =>
    oneOrMany(statement.get(key)).map((node) => ({
      origin: written(node),
      language: languageOf(store, node, assumed),
    }));
  const exceptions = [...listed('NotAction', actionLanguage), ...listed('NotResource', resourceLanguage)];
  const named = listed('Resource', resourceLanguage);
  const where = statement.get('Resource') ? anyOf(named.map(({ language }) => language)) : EVERYTHING;
  const resources = where === EVERYTHING ? [] : named.flatMap(({ origin }) => origin.pattern ?? []);
  const clauseOf = (actions: Language, source: Written) =>
    clause(decision, allOf([actions, where, guard]), { ...source, kind: 'statement', effect, resources }, exceptions);
  if (statement.get('Action'))
    return listed('Action', actionLanguage).map(({ language, origin }) => clauseOf(language, origin));
  return [clauseOf(EVERYTHING, { ...written(statement.get('NotAction') ?? statement), pattern: undefined })];
}

/** An explicit deny wins, and what no statement allows is refused. */
export function iamClauses(store: Store, { statements }: IamDocument, assumed: Assumptions = {}): Clauses {
  return [
    ...strictestWins(statements.flatMap((statement) => clausesOf(store, statement, assumed))),
    clause('absent', EVERYTHING, builtIn({ kind: 'no-statement' })),
  ];
}

/** The model holds actions in lower case. This gives one back as a document or AWS spells it. */
export function spelt(resource: string, documents: IamDocument[]): string {
  const written = documents.flatMap(({ statements }) =>
    statements.flatMap((item) => [...oneOrMany(item.first('Action', 'NotAction'))].map(({ text }) => text)),
  );
  return resource
    .replaceAll(PLAIN_MARK, '')
    .replace(
      /^\S+/,
      (action) => [...KNOWN_IAM_ACTIONS, ...written].find((name) => name.toLowerCase() === action) ?? action,
    );
}
