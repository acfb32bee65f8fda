// What an assignment, or a declaration such as `local` or `export`, does to a shell's variables.
import type { Assignment, Command, SyntaxNode, Word } from 'unbash';
import { expandWords, type Expansions, sizeOf, textsOf } from './expand.js';
import { assign, assignByWords, isName, valuesOfName, withElement } from './names.js';
import type { Shell, ShellText } from './shell.js';
import { isKnown } from './unknowns.js';
import type { Value } from './variables.js';

/** What the walk lends to one command. */
export interface AtCommand {
  code: ShellText;
  shell: Shell;
  expansions: Expansions;
  visit: (node: SyntaxNode) => void;
  noteValue: (text: string, isExported: boolean) => void;
  /** Makes a call of words that are exported and not known. */
  exportUnknown: (words: string[]) => void;
}

export const isDeclaration = ({ name }: Command): boolean =>
  /^(export|declare|typeset|local|readonly)$/.test(name?.value ?? '');

const RUN_BY_SHELL = /^(PS[0-4]|PROMPT_COMMAND)$/;

/** Gives the texts of its value. `target` has the variables that it sets. */
export function applyAssignment(assignment: Assignment, at: AtCommand, target = at.shell): string[] {
  const { name, value, append = false, index } = assignment;
  const { code, shell, expansions } = at;
  const isArray = value.type === 'ArrayValue';
  const given = isArray ? expandWords(value.elements, expansions) : textsOf(value, expansions).map((text) => [text]);
  if (index?.parts) at.visit(index);
  const joined = (old: Value, added: string[]) => {
    if (index) return withElement(old, index.text, added.join(''));
    return isArray ? [...old, ...added] : [(append ? (old[0] ?? '') : '') + added.join(''), ...old.slice(1)];
  };
  // A plain value takes the place of only an array's first element.
  const keepsOld = append || index !== undefined || (!isArray && target.variables.holdsArray(name));
  const earlier = keepsOld ? (valuesOfName(target, name) ?? [[]]) : undefined;
  if (earlier) expansions.spend((given.length * sizeOf(earlier.flat())) / 4);
  assign(target, name, earlier?.flatMap((old) => given.map((added) => joined(old, added))) ?? given);
  const texts = given.flat();
  for (const text of texts) {
    shell.handedOn.noteValue(text);
    if (RUN_BY_SHELL.test(name)) shell.later.set(text, { text, originAt: () => code.originAt(value.pos) });
  }
  expansions.spend(sizeOf(target.variables.texts(name)));
  return texts;
}

/** Gives the names that it is seen to declare. With `export $(cat settings)`, it may set any. */
function declareByWord(word: Word, exports: boolean, at: AtCommand): string[] {
  const words = expandWords([word], at.expansions).flat();
  if (exports && !words.every(isKnown)) at.exportUnknown(words);
  if (exports) at.shell.handedOn.noteExported(word.text);
  return [word.value, ...assignByWords(at.shell, words)];
}

/** A command with no name is one too. */
export function applyDeclaration(node: Command, at: AtCommand): void {
  const { shell } = at;
  const verb = node.name?.value;
  const hasOption = (letter: string) => node.args.some(({ text }) => /^-\w+$/.test(text) && text.includes(letter));
  const exports = verb === 'export' || hasOption('x');
  const isLocal = verb === 'local' || ((verb === 'declare' || verb === 'typeset') && !hasOption('g'));
  const isConstant = !(isLocal && shell.locals) && (verb === 'readonly' || hasOption('r'));
  shell.handedOn.exportsFunctions ||= exports && hasOption('f');
  const declareByAssignment = (item: Assignment) => {
    if (isLocal) shell.references.delete(item.name);
    const texts = applyAssignment(item, at);
    for (const text of texts) at.noteValue(text, exports);
    if (verb !== 'export' && hasOption('n')) shell.references.set(item.name, texts.filter(isName));
    return [item.name];
  };
  for (const item of [...node.prefix.filter((each) => each.type === 'Assignment'), ...node.args]) {
    for (const name of item.type === 'Word' ? declareByWord(item, exports, at) : declareByAssignment(item)) {
      if (isLocal) shell.locals?.add(name);
      if (isConstant) shell.constants.add(name);
      if (exports) shell.variables.export(name);
    }
  }
}
