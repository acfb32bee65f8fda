// GitHub's expression language, read by GitHub's own parser into plain data.
import * as ast from '@actions/expressions/ast';
import { Lexer, type Token, TokenType } from '@actions/expressions/lexer';
import { Parser } from '@actions/expressions/parser';
import { memoizeRecent } from '../common/collections.js';
import { enforce } from '../common/limits.js';

/** Names are in lower case, since GitHub ignores their case. Brackets and spacing leave no trace. */
export type Expression =
  | { kind: 'literal'; text: string; isString: boolean }
  /** `a.b`, `a['b']` and `a.*`. */
  | { kind: 'reference'; path: string[] }
  /** An operator, a function, or `[]` for an index that is computed. */
  | { kind: 'operation'; name: string; operands: Expression[] };

function literalOf({ literal, token }: ast.Literal): Expression {
  if (token.type === TokenType.STRING)
    return { kind: 'literal', text: token.lexeme.slice(1, -1).replaceAll("''", "'"), isString: true };
  // The name after a dot is a string too.
  return { kind: 'literal', text: literal.coerceString(), isString: token.type === TokenType.IDENTIFIER };
}

function convert(node: ast.Expr, depth: number): Expression {
  enforce('nesting', depth);
  const inner = (child: ast.Expr) => convert(child, depth + 1);
  const operation = ({ lexeme }: Token, operands: ast.Expr[]): Expression => ({
    kind: 'operation',
    name: lexeme.toLowerCase(),
    operands: operands.map(inner),
  });
  if (node instanceof ast.Literal) return literalOf(node);
  if (node instanceof ast.Grouping) return inner(node.group);
  if (node instanceof ast.Unary) return operation(node.operator, [node.expr]);
  if (node instanceof ast.Binary) return operation(node.operator, [node.left, node.right]);
  if (node instanceof ast.Logical) return operation(node.operator, node.args);
  if (node instanceof ast.FunctionCall) return operation(node.functionName, node.args);
  if (node instanceof ast.ContextAccess) return { kind: 'reference', path: [node.name.lexeme.toLowerCase()] };
  if (node instanceof ast.Star) return { kind: 'literal', text: '*', isString: true };
  if (!(node instanceof ast.IndexAccess)) throw new TypeError('This kind of expression is not known.');
  const [target, key] = [inner(node.expr), inner(node.index)];
  return target.kind === 'reference' && key.kind === 'literal'
    ? { kind: 'reference', path: [...target.path, key.text.toLowerCase()] }
    : { kind: 'operation', name: '[]', operands: [target, key] };
}

/** Undefined if it does not parse. Any name may be a context or a function, since GitHub adds new ones. */
export const parseExpression = memoizeRecent((source): Expression | undefined => {
  try {
    const { tokens } = new Lexer(source).lex();
    const names = tokens.filter(({ type }) => type === TokenType.IDENTIFIER).map(({ lexeme }) => lexeme);
    const functions = names.map((name) => ({ name, minArgs: 0, maxArgs: Infinity }));
    const root = new Parser(tokens, names, functions).parse() as ast.Expr | undefined;
    return root && convert(root, 0);
  } catch {
    return undefined;
  }
});

/** Each `${{ }}` of a text, with its content and its end. It ends at the first `}}` outside quotes, or is left open. */
export const PLACEHOLDERS = /\$\{\{((?:'[^']*(?:'|$)|[^'])*?)(\}\}|$)/g;

export interface Placeholder {
  text: string;
  /** Undefined if it does not parse. */
  expression: Expression | undefined;
}

export const placeholdersIn = (text: string): Placeholder[] =>
  [...text.matchAll(PLACEHOLDERS)].map(([whole, content = '', end]) => ({
    text: whole,
    expression: end ? parseExpression(content) : undefined,
  }));

/** An expression and all that is inside it. */
export const partsOf = (expression: Expression): Expression[] =>
  expression.kind === 'operation' ? [expression, ...expression.operands.flatMap(partsOf)] : [expression];

export const referencesIn = (expression: Expression): string[][] =>
  partsOf(expression).flatMap((part) => (part.kind === 'reference' ? [part.path] : []));

/** Their names are written in capitals by custom. */
const CONTEXTS_IN_CAPITALS = ['secrets', 'vars', 'env'];

/** An expression as text, which is the same however it was spaced. */
export function spellingOf(expression: Expression): string {
  if (expression.kind === 'literal') return expression.isString ? `'${expression.text}'` : expression.text;
  if (expression.kind === 'reference') {
    const [context = '', ...names] = expression.path;
    return [context, ...names.map((name) => (CONTEXTS_IN_CAPITALS.includes(context) ? name.toUpperCase() : name))].join(
      '.',
    );
  }
  const { name } = expression;
  const operands = expression.operands.map(spellingOf);
  if (name === '[]') return `${operands[0] ?? ''}[${operands[1] ?? ''}]`;
  if (name === '!') return `!${operands.join()}`;
  return /^\w/.test(name) ? `${name}(${operands.join(', ')})` : operands.join(` ${name} `);
}
