// Loose starts: those that a file holds, whether or not a workflow or a hook leads to it. Only the statements that name a
// vendor's program or its trust flags are read, so this works for any language.
import { groupBy, lazy } from '../../common/collections.js';
import { digest } from '../../common/digest.js';
import { withinLimits } from '../../common/errors.js';
import { Tally } from '../../common/limits.js';
import { programIn } from '../../shell/programs.js';
import { isKnown } from '../../shell/unknowns.js';
import { SourceFile } from '../../syntax/source-file.js';
import type { RunOptions } from '../starter.js';
import { OPENED_AS } from '../statements.js';
import { codeLinesOf, indentOf, isSource, statementsIn } from './statements.js';
import { commandsOfStatement } from './words.js';

/** How a vendor's program is given trust. */
export interface TrustReader {
  /** Matches its trust flags. */
  flag: RegExp;
  /**
   * Undefined unless the words start it, or hold such a flag where that alone counts. Only what is not known about trust
   * is unresolved.
   */
  inWords(words: readonly string[], flagsAloneCount: boolean): RunOptions | undefined;
  /** The same for a step that uses an action. */
  inAction(uses: string, inputs: Map<string, string>): Promise<RunOptions | undefined>;
}

export interface LooseStart {
  path: string;
  line: number;
  options: RunOptions;
}

const givesTrust = ({ trustsAllBy, trustedTools, trustedCommands, settings, unresolved }: RunOptions) =>
  trustsAllBy !== undefined || trustedTools.length + trustedCommands.length + settings.length + unresolved.length > 0;

/** Equal for starts that grant the same. */
export const keyOfStart = ({ options }: LooseStart): string =>
  JSON.stringify({ ...options, trustsAllBy: options.trustsAllBy !== undefined });

const DEFINITION =
  /^[\s-]*(?:(?:export|local|readonly|const|let|var|ENV|ARG) +)?["']?\$?([\w-]+)["']?\s*(?:[+?:]?=|:|\.\w+\()/;
const namesIn = (text: string) => text.match(/[a-z_][\w-]*/gi) ?? [];

/** For each name, the lines that give it a value, each with the lines that are indented below it. */
function definitionsIn(lines: string[]): Map<string | undefined, { text: string }[]> {
  const definitions: { name: string | undefined; indent: number; text: string }[] = [];
  const open: typeof definitions = [];
  for (const line of lines) {
    while (indentOf(line) <= (open.at(-1)?.indent ?? -1)) open.pop();
    for (const outer of open.slice(-2)) outer.text += line.trim();
    const name = (DEFINITION.exec(line) ?? OPENED_AS.exec(line))?.[1];
    if (name === undefined) continue;
    const definition = { name, indent: indentOf(line), text: line.trim() };
    definitions.push(definition);
    open.push(definition);
  }
  return groupBy(definitions, ({ name }) => name);
}

const MOST_NAMES = 100;

/** An expression, and the lines that define the names in it. */
function withDefinitions(expression: string, definitions: ReturnType<typeof definitionsIn>): string[] {
  const texts = [expression];
  const names = new Set(namesIn(expression));
  for (const name of names) {
    for (const { text } of definitions.get(name) ?? []) {
      texts.push(text);
      if (names.size < MOST_NAMES) for (const inner of namesIn(text)) names.add(inner);
    }
  }
  return texts;
}

export const withDefinitionsAmong = (lines: string[], statements: string[]): string[] =>
  withDefinitions(statements.join('\n'), definitionsIn(lines));

/** The statements that match, and the lines that define the names in them. */
export function linesBehind({ path, text }: SourceFile, mention: RegExp): string[] {
  const lines = codeLinesOf(path, text);
  const statements = statementsIn(text, lines, mention).map((statement) => statement.text);
  return withDefinitionsAmong(lines, statements);
}

/** A flag after three plain words of a text is part of a sentence, unless they are a command, as `npx codex exec` is. */
function isSentence(words: string[], flag: RegExp, mention: RegExp): boolean {
  const before = words.slice(
    0,
    words.findIndex((word) => flag.test(word)),
  );
  const plain = before.slice(before.findLastIndex((word) => !isKnown(word)) + 1);
  const own = plain.slice(programIn(plain).index);
  if (own.length < 3 || own.join(' ').search(mention) === 0) return false;
  return own.slice(-3).every((word) => /^(?!chat$)[a-z]+:?$/i.test(word));
}

/** The steps of an action that use a vendor's own action, which may trust by default. */
export async function startsInAction(path: string, text: string, reader: TrustReader): Promise<LooseStart[]> {
  if (!/(^|\/)action\.ya?ml$/.test(path)) return [];
  const { parseYaml } = await import('../../syntax/yaml.js');
  const root = withinLimits(
    () => parseYaml(new SourceFile(path, text), new Tally('runTokens')).root,
    () => undefined,
  );
  const starts: LooseStart[] = [];
  for (const step of root?.get('runs')?.get('steps')?.items ?? []) {
    const uses = step.get('uses');
    const inputs = new Map(step.get('with')?.members.map(({ name, spelling }) => [name, spelling]));
    const options = uses && (await reader.inAction(uses.text, inputs));
    if (uses && options && givesTrust(options)) starts.push({ path, line: uses.position.line, options });
  }
  return starts;
}

/** Tests and sample workflows quote flags without starting anything. */
const QUOTES_FLAGS = /[._](test|spec)\.\w+$|(^|\/)(test_[^/]+\.py|(examples?|docs)\/.+\.ya?ml)$/;

/** The starts in one file that trust something. */
export function looseStartsIn(path: string, text: string, mention: RegExp, reader: TrustReader): LooseStart[] {
  const lines = codeLinesOf(path, text);
  const definitions = lazy(() => definitionsIn(lines));
  const inSource = isSource(path, text);
  return statementsIn(text, lines, mention).flatMap((statement) =>
    commandsOfStatement(statement.text, mention, inSource).flatMap((words) => {
      const options =
        inSource && isSentence(words, reader.flag, mention)
          ? undefined
          : reader.inWords(words, !QUOTES_FLAGS.test(path));
      if (!options || !givesTrust(options)) return [];
      if (options.unresolved.length > 0) {
        const [value = ''] = statement.text.slice(statement.text.search(reader.flag) + 2).split(/["'\s]--[a-z]/);
        options.unresolved = [digest(withDefinitions(value, definitions()))];
      }
      return { path, line: statement.line, options };
    }),
  );
}
