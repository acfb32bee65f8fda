import type { Command, ParsedScript, SyntaxNode, Word, WordPart } from 'unbash';
import { type Invocation, parseCleanly } from './parse.js';

/** Gives the words of a simple command in another form. Plain words come as they are, and others with their marks. */
export type Rewrite = (words: string[]) => string[];

/** Quoting changes nothing for these, except in a test, where a pattern may be a regex. */
const [SPECIAL, SPECIAL_IN_TEST] = [/[^\w./:@,%+=^-]/gu, /\W/gu];
const PLACES = new Set([
  'pos',
  'end',
  'keywordEnd',
  'parameterPos',
  'parameterEnd',
  'source',
  'closing',
  'operatorEnd',
]);

/** Writes shell code so that spacing, quoting and comments leave no trace, and all else does. */
class Canon {
  constructor(
    private readonly rewrite: Rewrite,
    /** The characters of substitutions that may still be parsed. Each level is read anew. */
    private readonly room: { left: number },
    private readonly special = SPECIAL,
  ) {}

  #quoted(text: string): string {
    return text.replace(this.special, '\\$&');
  }

  #bare(text: string): string {
    return text.replace(/\\(.)/gsu, (_, character: string) => (character === '\n' ? '' : this.#quoted(character)));
  }

  #part(part: WordPart, isQuoted: boolean): string {
    const marked = (text: string) => (isQuoted ? `"${text}"` : text);
    switch (part.type) {
      case 'Literal':
        return isQuoted ? this.#quoted(part.value) : this.#bare(part.text);
      case 'SingleQuoted':
        return this.#quoted(part.value) || '""';
      case 'DoubleQuoted':
        return part.parts.map((inner) => this.#part(inner, true)).join('') || '""';
      case 'SimpleExpansion':
        return marked(`\${${part.text.slice(1)}}`);
      case 'CommandExpansion':
        return marked(
          (this.room.left -= part.text.length) > 0 && part.script && !part.script.errors?.length
            ? `$(${this.steps(part.script).join(' ')})`
            : part.text,
        );
      default:
        return marked(part.text);
    }
  }

  #word({ parts, text }: Word): string {
    return parts ? parts.map((part) => this.#part(part, false)).join('') : this.#bare(text);
  }

  #command({ prefix, name, args, redirects }: Command): string {
    const words = [...(name ? [name] : []), ...args].map((word) =>
      word.type === 'Word' ? this.#word(word) : this.#node(word),
    );
    const assignments = prefix.filter(({ type }) => type === 'Assignment');
    return JSON.stringify([
      assignments.map((item) => this.#node(item)),
      this.rewrite(words),
      redirects.map((item) => this.#node(item)),
    ]);
  }

  #node(node: SyntaxNode): string {
    if (node.type === 'Word') return JSON.stringify(this.#word(node));
    if (node.type === 'Command') return this.#command(node);
    if (node.type === 'HereDocBody') return JSON.stringify(node.text);
    const inner = node.type === 'TestCommand' ? new Canon(this.rewrite, this.room, SPECIAL_IN_TEST) : this;
    const write = (value: unknown): string =>
      Array.isArray(value)
        ? `[${value.map(write).join()}]`
        : typeof value === 'object' && value !== null
          ? inner.#node(value as SyntaxNode)
          : JSON.stringify(value ?? null);
    // Some nodes make their fields only when asked, and give them all when written as JSON.
    const fields = Object.entries((node as { toJSON?: () => object }).toJSON?.() ?? node);
    return `{${fields.flatMap(([key, value]) => (PLACES.has(key) || (key === 'text' && node.type === 'Assignment') ? [] : `${key}:${write(value)}`)).join()}}`;
  }

  /** Each command of the outermost list, with the operator before it. */
  steps({ commands }: ParsedScript): string[] {
    return commands.flatMap((statement) => {
      const { command, background } = statement;
      if (background) return `;${this.#node(statement)}`;
      if (command.type !== 'AndOr') return `;${this.#node(command)}`;
      return command.commands.map((step, index) => (command.operators[index - 1] ?? ';') + this.#node(step));
    });
  }
}

/** Equal for code that a shell runs alike. Code that does not parse is kept as it is. */
export function canonicalSteps(command: Invocation, rewrite: Rewrite = (words) => words): string[] {
  if (typeof command !== 'string') return [JSON.stringify(rewrite(command))];
  const script = parseCleanly(command);
  if (!script) return [command];
  return [
    ...(script.shebang === undefined ? [] : [script.shebang]),
    ...new Canon(rewrite, { left: command.length * 3 }).steps(script),
  ];
}
