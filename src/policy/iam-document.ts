import * as validators from '../core/syntax/validators.generated.js';
import { IAM_SEPARATOR } from '../core/access/capabilities.js';
import { clause, type Clause, type Clauses, strictestWins } from '../core/access/clauses.js';
import { KNOWN_IAM_ACTIONS } from '../core/access/iam-actions.js';
import { canonical } from '../core/common/digest.js';
import { withinLimits } from '../core/common/errors.js';
import { fileOrigin } from '../core/common/origin.js';
import { code, codes } from '../core/common/text.js';
import { allBut, oneOf } from '../core/patterns/charset.js';
import { allOf, anyOf, EVERYTHING, matching, opaque } from '../core/patterns/language.js';
import { ANY_TEXT, chars, repeat } from '../core/patterns/pattern.js';
import { parseWildcard } from '../core/patterns/wildcard.js';
import { parseJson } from '../core/syntax/json.js';
import { type Flaw, type Node, overridden, relabel } from '../core/syntax/node.js';
import { validate } from '../core/syntax/schema.js';
import { SourceFile } from '../core/syntax/source-file.js';
import type { Tree } from '../core/tree/tree.js';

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

function parseDocument(file: SourceFile): Pick<IamDocument, 'statements' | 'flaw'> {
  const { root, error, laxity } = parseJson(file);
  if (!root || error) return { statements: [], flaw: error };
  const statements = oneOrMany(root.get('Statement'));
  const unclear = statements.find((item) =>
    ['Action', 'Resource'].some((key) => !item.get(key) === !item.get(`Not${key}`)),
  );
  const [repeated] = overridden(root);
  const flaw =
    laxity ??
    validate(root, validators.iamPolicy)[0] ??
    (repeated && { origin: repeated, message: `${code(repeated.name)} is given twice` }) ??
    (unclear && {
      origin: unclear,
      message: 'a statement needs one of `Action` and `NotAction`, and one of `Resource` and `NotResource`',
    });
  return { statements: flaw ? [] : statements, flaw };
}

export async function readIamDocument(tree: Tree, path: string): Promise<IamDocument> {
  const target = tree.resolve(path);
  const unreadable = (message: string) => ({ statements: [], flaw: { origin: fileOrigin(target.path), message } });
  if (target.kind === 'unseen') return { path, id: target.id, ...unreadable(target.reason) };
  if (target.kind !== 'file') return { path, id: '', statements: [], flaw: undefined };
  await tree.load([target.path]);
  const content = tree.content(target.path);
  const parse = () =>
    'text' in content ? parseDocument(new SourceFile(target.path, content.text)) : unreadable(content.problem);
  return { path, id: target.entry.id, ...withinLimits(parse, (limit) => unreadable(`it is ${limit}`)) };
}

const IN_ACTION = repeat(chars(allBut(oneOf(IAM_SEPARATOR))), 0);
const actionLanguage = ({ text }: Node) =>
  matching(parseWildcard(text.toLowerCase(), { star: IN_ACTION, question: true }), IAM_SEPARATOR, ANY_TEXT);
const resourceLanguage = ({ text }: Node) =>
  text === '*' ? EVERYTHING : matching(IN_ACTION, IAM_SEPARATOR, parseWildcard(text, { question: true }));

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
  return tests?.length ? tests.sort().join() : undefined;
}

function clausesOf(statement: Node, holding: ReadonlySet<string>): Clause[] {
  const decision = statement.get('Effect')?.text === 'Allow' ? 'allow' : 'deny';
  const condition = conditionOf(statement);
  const guard =
    condition === undefined || holding.has(condition)
      ? EVERYTHING
      : opaque(`condition ${condition}`, 'the outcome depends on a `Condition`, and conditions are not compared');
  const exceptions = [
    ...oneOrMany(statement.get('NotAction')).map((origin) => ({ origin, language: actionLanguage(origin) })),
    ...oneOrMany(statement.get('NotResource')).map((origin) => ({ origin, language: resourceLanguage(origin) })),
  ];
  const resources = statement.get('Resource')
    ? anyOf(oneOrMany(statement.get('Resource')).map(resourceLanguage))
    : EVERYTHING;
  const where = () =>
    resources === EVERYTHING
      ? ''
      : ` on ${codes(
          oneOrMany(statement.get('Resource')).map(({ text }) => text),
          2,
        )}`;
  const named = (node: Node, what: string) =>
    relabel(node, () => `the ${code(statement.get('Effect')?.text ?? '')} of ${what}${where()}`, node.list);
  const actions = oneOrMany(statement.get('Action'));
  if (!statement.get('Action'))
    return [
      clause(
        decision,
        allOf([resources, guard]),
        named(statement.get('NotAction') ?? statement, 'all other actions'),
        exceptions,
      ),
    ];
  return actions.map((node) =>
    clause(decision, allOf([actionLanguage(node), resources, guard]), named(node, code(node.text)), exceptions),
  );
}

/** An explicit deny wins, and what no statement allows is refused. Conditions in `holding` are taken as met. */
export function iamPolicyOf({ statements }: IamDocument, holding: ReadonlySet<string> = new Set()): Clauses {
  return [
    ...strictestWins(statements.flatMap((statement) => clausesOf(statement, holding))),
    clause('absent', EVERYTHING, 'No statement allows it.'),
  ];
}

/** The model holds actions in lower case. This gives one back as a document or AWS spells it. */
export function spelt(resource: string, documents: IamDocument[]): string {
  const written = documents.flatMap(({ statements }) =>
    statements.flatMap((item) => [...oneOrMany(item.first('Action', 'NotAction'))].map(({ text }) => text)),
  );
  return resource.replace(
    /^\S+/,
    (action) => [...KNOWN_IAM_ACTIONS, ...written].find((name) => name.toLowerCase() === action) ?? action,
  );
}
