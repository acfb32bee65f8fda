// A command line as actions: each simple command, and each file that it redirects. Only this needs the shell parser.
import { lazy } from '../../common/collections.js';
import { withinLimits } from '../../common/errors.js';
import { redact } from '../../secrets/masking.js';
import { commandsIn, parseCommandLine, type SimpleCommand } from '../../shell/parse.js';
import { baseProgram, programIn } from '../../shell/programs.js';
import { type CallAction, type Locate, pathActions, shortened } from './actions.js';
import type { Request } from './runtime.js';

/** Hides what may be a file's content: a long or multi-line word, and all that `echo` writes to a file. */
function shownCommand({ text, words }: SimpleCommand, writesFile: boolean): string {
  if (writesFile && /^(echo|printf|write-output)$/i.test(words[0] ?? '') && words.length > 1)
    return `${words[0] ?? ''} ***`;
  return redact(
    text.replace(/"(?:[^"\\]|\\.)*"|'[^']*'/gs, (quoted) =>
      quoted.length > 200 || quoted.includes('\n') ? '***' : quoted,
    ),
  ).replace(/\n.*/s, ' ***');
}

/** The same command without quotes, wrappers, its program's folder, or the options before a subcommand of git. */
function normalisedForms({ words }: SimpleCommand): string[] {
  const [program, ...rest] = words.slice(programIn(words).index);
  const bare = [baseProgram(program), ...rest].join(' ');
  return [words.join(' '), bare, bare.replace(/^git( -[Cc] \S+| --?[\w-]+(=\S+)?)+/, 'git')];
}

/** Marks that PowerShell and `cmd.exe` read differently from the parser. A command could hide behind one. */
const READ_OTHERWISE_ON_WINDOWS = /\\["';&|($\s]|[`^\u2018-\u201e]|@[({]|<#|'[^']*[&|<>][^']*'/;

export function commandActions(
  { resource: line, folder, isForWindows, shownAs }: Request,
  locate: Locate,
): CallAction[] {
  const parsed = withinLimits(
    () => parseCommandLine(line),
    () => undefined,
  );
  if (!parsed?.valid || line.includes('\r') || parsed.commands.length + parsed.files.length === 0) {
    const program = /^[\w./-]*/.exec(line.trim())?.[0] ?? '';
    return [{ capability: 'shell', spellings: undefined, shown: shortened(`${program} ***`.trim()) }];
  }

  const { commands, files } = parsed;
  const isAmbiguous = isForWindows === true && READ_OTHERWISE_ON_WINDOWS.test(line);
  const writesFile = files.some(({ isWritten }) => isWritten) || /\b(tee|out-file|set-content)\b/i.test(line);
  const changesFolder = commands.some(({ words }) => /^(cd|pushd|set-location)$/i.test(words[0] ?? ''));
  return [
    ...commands.map((command): CallAction => ({
      capability: 'shell',
      shown: shortened(shownCommand(command, writesFile)),
      spellings: isAmbiguous ? undefined : [command.text],
      normalised: lazy(() => [command, ...commandsIn(command.words).slice(1)].flatMap(normalisedForms)),
    })),
    ...files.flatMap(({ path, isWritten, isLiteral }): CallAction[] => {
      const capability = isWritten ? 'fs_write' : 'fs_read';
      const isRelative = !/^([/~]|\w:)/.test(path);
      if (!isLiteral || (isRelative && changesFolder) || (isForWindows && line.includes('\\')))
        return [{ capability, spellings: undefined, shown: shortened(redact(path)) }];
      if (!isRelative || folder === undefined) return pathActions(capability, path, locate);
      return pathActions(capability, `${folder}/${path}`, locate, shownAs && `${shownAs}/${path}`);
    }),
  ];
}
