// Which of the files and tasks that a step runs are started by one of its commands.
import { baseName, folderOf, normalPath } from '../../common/paths.js';
import type { Piece } from '../../model/code.js';
import { syntaxOfName, syntaxOfShebang } from '../../shell/languages.js';
import { operandsOf } from '../../shell/options.js';
import { baseProgram, inlineShellCode, programIn, SHELLS } from '../../shell/programs.js';
import { isKnown } from '../../shell/unknowns.js';
import { isGlob } from '../places.js';
import { RUNNERS } from '../runners.js';

export const isNamedBy = (word: string, { path }: Piece) => baseName(normalPath(word)) === baseName(path);

const isLiteral = (name: string) => isKnown(name) && !isGlob(name);

/** The files that a glob, or a name that is built at run time, fits by its literal folder and ending. */
export function piecesFitting(word: string, pieces: Piece[]): Piece[] {
  if (isLiteral(word)) return [];
  const [name, folder] = [baseName(word), baseName(folderOf(normalPath(word)))];
  const ending = /\.\w+$/.exec(name)?.[0];
  const hasFolder = folder !== '' && isLiteral(folder);
  if (!hasFolder && ending === undefined) return [];
  const end = isLiteral(name) ? `/${name}` : (ending ?? '');
  return pieces.filter(
    ({ path, task }) =>
      task === undefined && `/${path}`.endsWith(end) && (!hasFolder || baseName(folderOf(path)) === folder),
  );
}

export const isShell = ({ path, text }: Piece) =>
  (syntaxOfShebang(text()) ?? syntaxOfName(path) ?? 'shell') === 'shell' && text() !== '';

/** Whether the search went through the code that a command starts, so that its calls stand for it. */
export function isFollowed(command: string[], pieces: Piece[], leadsToStart: boolean): boolean {
  const { index } = programIn(command);
  if (command.slice(0, index).some((word) => /^(sudo|doas)$|=/.test(word))) return false;
  const words = command.slice(index);
  const [program = '', ...args] = words;
  const inline = inlineShellCode(words);
  if (inline) return !inline.code.split(/[;|&\n]/).some((part) => !isKnown(part.trim().split(' ')[0] ?? ''));
  const operands = operandsOf(args, /^(-[Cfo]|--prefix)$/);
  if (RUNNERS.has(baseProgram(program))) {
    const tasks = operands.filter((word) => word !== 'run');
    const isTask = (word: string) => pieces.some(({ task }) => task === word);
    return leadsToStart ? tasks.some(isTask) : tasks.length > 0 && tasks.every(isTask);
  }
  const script = SHELLS.has(baseProgram(program)) ? operands[0] : /\/.*/.test(program) ? program : undefined;
  return (
    script !== undefined &&
    pieces.some((piece) => piece.task === undefined && isNamedBy(script, piece) && isShell(piece))
  );
}
