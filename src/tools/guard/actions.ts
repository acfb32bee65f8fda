// A call's requests as the actions that rules are about: each simple command, and each path as it really leads.
import { type Capability, isPath } from '../../model/capabilities.js';
import { displayPath } from '../../model/paths.js';
import { lazy, type NonEmpty } from '../../common/collections.js';
import { withinLimits } from '../../common/errors.js';
import { redact, redactTokens } from '../../secrets/masking.js';
import { commandsIn, parseCommandLine, type SimpleCommand } from '../../shell/parse.js';
import { baseProgram, programIn } from '../../shell/programs.js';
import { foldedName, type Request } from './runtime.js';

/** Where a path leads. */
export interface RealPlace {
  /** On the machine, with `/` between its names. */
  real: string;
  /** Each way in which a rule may name it, as the model holds paths. The first is shown. */
  spellings: NonEmpty<string>;
}

export interface CallAction extends Pick<Request, 'capability' | 'isFolded'> {
  /** As it may be shown and kept: with no secret, and no text that is being written. */
  shown: string;
  /** What an allow is tried on. Undefined if it cannot be told. */
  spellings: string[] | undefined;
  /** What else a deny is tried on. */
  disguises?: () => string[];
  real?: string;
}

/** Gives each place that a path may mean. */
export type Locate = (path: string) => RealPlace[];

const MOST_SHOWN = 1_000;

/** A long or multi-line word is a text, and `echo` has nothing else. */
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
function disguisesOf({ words }: SimpleCommand): string[] {
  const [program, ...rest] = words.slice(programIn(words).index);
  const bare = [baseProgram(program), ...rest].join(' ');
  return [words.join(' '), bare, bare.replace(/^git( -[Cc] \S+| --?[\w-]+(=\S+)?)+/, 'git')];
}

/** Marks that PowerShell and `cmd.exe` read otherwise than the parser does, so that a command could hide behind them. */
const READ_OTHERWISE_ON_WINDOWS = /\\["';&|($\s]|[`^\u2018-\u201e]|@[({]|<#|'[^']*[&|<>][^']*'/;

const pathActions = (capability: Capability, path: string, locate: Locate): CallAction[] =>
  locate(path).map(({ real, spellings }) => ({
    capability,
    real,
    spellings,
    shown: redactTokens(displayPath(spellings[0])),
  }));

function commandActions({ resource: line, folder, isForWindows }: Request, locate: Locate): CallAction[] {
  const parsed = withinLimits(
    () => parseCommandLine(line),
    () => undefined,
  );
  if (!parsed?.valid || line.includes('\r') || parsed.commands.length + parsed.files.length === 0)
    return [
      { capability: 'shell', spellings: undefined, shown: `${/^[\w./-]*/.exec(line.trim())?.[0] ?? ''} ***`.trim() },
    ];

  const { commands, files } = parsed;
  const isAmbiguous = isForWindows === true && READ_OTHERWISE_ON_WINDOWS.test(line);
  const writesFile = files.some(({ isWritten }) => isWritten) || /\b(tee|out-file|set-content)\b/i.test(line);
  const movesAbout = commands.some(({ words }) => /^(cd|pushd|set-location)$/i.test(words[0] ?? ''));
  return [
    ...commands.map((command): CallAction => ({
      capability: 'shell',
      shown: shownCommand(command, writesFile),
      spellings: isAmbiguous ? undefined : [command.text],
      disguises: lazy(() => [command, ...commandsIn(command.words).slice(1)].flatMap(disguisesOf)),
    })),
    ...files.flatMap(({ path, isWritten, isLiteral }): CallAction[] => {
      const capability = isWritten ? 'fs_write' : 'fs_read';
      const isRelative = !/^([/~]|\w:)/.test(path);
      if (!isLiteral || (isRelative && movesAbout) || (isForWindows && line.includes('\\')))
        return [{ capability, spellings: undefined, shown: redact(path) }];
      return pathActions(capability, isRelative && folder !== undefined ? `${folder}/${path}` : path, locate);
    }),
  ];
}

/** Parsers differ on a backslash and on spaces, so an address with one is not read at all. */
function addressAction(address: string): CallAction {
  const written = address.includes('://') ? address : `https://${address}`;
  const url = URL.canParse(written) && !/[\\\s]/.test(written.replace(/[?#].*/s, '')) ? new URL(written) : undefined;
  if (url) url.hostname = url.hostname.replace(/\.$/, '');
  return { capability: 'web_fetch', spellings: url && [url.href], shown: redact(url?.href ?? written) };
}

/** The shell's parser must be loaded if one of the requests is a command. */
export function actionsOf(requests: readonly Request[], locate: Locate): CallAction[] {
  const actions = requests.flatMap((request): CallAction[] => {
    const { capability, resource, isFolded } = request;
    if (capability === 'shell') return commandActions(request, locate);
    if (capability === 'web_fetch') return [addressAction(resource)];
    if (isPath(capability)) return pathActions(capability, resource, locate);
    return [
      { capability, isFolded, shown: redactTokens(resource), spellings: [isFolded ? foldedName(resource) : resource] },
    ];
  });
  return actions.map((action) =>
    action.shown.length > MOST_SHOWN ? { ...action, shown: `${action.shown.slice(0, MOST_SHOWN)}***` } : action,
  );
}
