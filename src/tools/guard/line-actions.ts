// A command line as actions: each simple command, and each file that it redirects.
import { lazy, unique } from '../../common/collections.js';
import { LimitError } from '../../common/errors.js';
import { redact } from '../../secrets/masking.js';
import { baseProgram, programIn } from '../../shell/programs.js';
import { type CallAction, type Disk, type Locate, pathActions, shortened, type Surroundings } from './actions.js';
import type { Effects, RedirectedFile, StartedCommand } from './line-effects.js';
import { recordedCommand } from './recorded-command.js';
import type { Request } from './runtime.js';

/** The same command without quotes, wrappers, its program's folder, or the options before a subcommand of git. */
function normalisedForms(words: string[]): string[] {
  const [program, ...rest] = words.slice(programIn(words).index);
  const bare = [baseProgram(program), ...rest].join(' ');
  return [words.join(' '), bare, bare.replace(/^git( -[Cc] \S+| --?[\w-]+(=\S+)?)+/, 'git')];
}

/** Marks that PowerShell and `cmd.exe` read differently from the parser. A command could hide behind one. */
const READ_OTHERWISE_ON_WINDOWS = /\\["';&|($\s]|[`^\u2018-\u201e]|@[({]|<#|'[^']*[&|<>][^']*'/;

/** These change what later commands do. So does any variable that is exported already. */
const STEERS_COMMANDS = /^((CD)?PATH|(cd)?path|HOME|IFS|ENV|PS4|(BASH|LD|DYLD|GIT)_\w+)$/;

export function unreadableActions(code: string, doubt: CallAction['doubt']): CallAction[] {
  const program = /^[\w./-]*/.exec(code.trim())?.[0] ?? '';
  const shown = shortened(recordedCommand(`${program} ***`.trim()));
  const command: CallAction = { capability: 'shell', spellings: undefined, doubt, shown };
  const redirect = (mark: string, capability: CallAction['capability']) =>
    code.includes(mark) ? [{ ...command, capability, shown: '***' }] : [];
  return [command, ...redirect('>', 'fs_write'), ...redirect('<', 'fs_read')];
}

const MOST_MATCHES = 64;

/** The path as it is written, and the files that it may match. A class counts as any one character. */
function withMatches(glob: string, disk: Disk): string[] {
  const [first = '', ...segments] = glob.split('/');
  const matchesIn = (folder: string, segment: string) => {
    if (!/[*?[]/.test(segment)) return [];
    const [start, end] = [segment.replace(/[*?[].*/s, ''), segment.replace(/.*[*?\]]/s, '')];
    const length = /\*|\[.*\[/s.test(segment) ? undefined : segment.replace(/\[.+\]/s, '?').length;
    return disk
      .locate(`${folder}/`)
      .flatMap(({ real }) => disk.entries(real).map(({ name }) => name))
      .filter((name) => name.startsWith(start) && name.endsWith(end) && name.length === (length ?? name.length));
  };
  let paths = [first];
  for (const segment of segments) {
    paths = paths.flatMap((folder) =>
      unique([segment, ...matchesIn(folder, segment)]).map((name) => `${folder}/${name}`),
    );
    if (paths.length > MOST_MATCHES) throw new LimitError('nesting');
  }
  return paths;
}

export const fromFolder = (folder: string | undefined, path: string): string =>
  folder === undefined || !path.startsWith('.') ? path : `${folder}/${path}`;

function fileActions(file: RedirectedFile, request: Request, locate: Locate, disk: Disk | undefined): CallAction[] {
  const { resource: line, folder, isForWindows, shownAs } = request;
  const capability = file.isWritten ? 'fs_write' : 'fs_read';
  if (!file.paths || (isForWindows && line.includes('\\')))
    return [{ capability, spellings: undefined, doubt: 'path', shown: shortened(redact(file.written)) }];
  return file.paths.flatMap((path) => {
    const whole = fromFolder(folder, path);
    const meant = file.isGlob && disk ? withMatches(whole, disk) : [whole];
    return meant.flatMap((each) => pathActions(capability, each, locate, shownAs && fromFolder(shownAs, path)));
  });
}

export function lineActions(effects: Effects, request: Request, locate: Locate, around?: Surroundings): CallAction[] {
  const { resource: line, isForWindows } = request;
  const { commands, files, variables, unparsed } = effects;
  if (unparsed.includes(line) || commands.length + files.length === 0) return unreadableActions(line, 'syntax');

  const isAmbiguous = isForWindows === true && READ_OTHERWISE_ON_WINDOWS.test(line);
  const actionOf = ({ text, spaced, words, within }: StartedCommand): CallAction => ({
    capability: 'shell',
    shown: shortened(recordedCommand(spaced)),
    spellings: isAmbiguous ? undefined : unique([spaced, text]),
    doubt: 'syntax',
    normalised: lazy(() => normalisedForms(words)),
    within: within?.spaced,
  });
  const redirects = files.flatMap((file) => fileActions(file, request, locate, around?.disk));
  if (!around) return [...commands.filter(({ within }) => !within).map(actionOf), ...redirects];

  const assignments = unique(variables)
    .filter((name) => STEERS_COMMANDS.test(name) || Object.hasOwn(around.environment, name))
    .map((name) => `${name}=***`)
    .map((text): CallAction => ({ capability: 'shell', shown: text, spellings: [text] }));
  const ofInnerCode = unparsed.flatMap((code) => unreadableActions(code, 'syntax'));
  return [...commands.map(actionOf), ...assignments, ...ofInnerCode, ...redirects];
}
