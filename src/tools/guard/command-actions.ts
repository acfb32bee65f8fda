// Any command line as actions. Only this needs the shell parser.
import { withinLimits } from '../../common/errors.js';
import { type CallAction, type Locate, MOST_COMMAND_CHARACTERS, type Surroundings } from './actions.js';
import { fromFolder, lineActions, unreadableActions } from './line-actions.js';
import { LineEffects } from './line-effects.js';
import type { Request } from './runtime.js';

/** Without `around`, the call is over, and only the commands that the vendor's own rules saw are given. */
export function commandActions(request: Request, locate: Locate, around?: Surroundings): CallAction[] {
  const { resource: line, folder } = request;
  if (line.length > MOST_COMMAND_CHARACTERS) return unreadableActions(line, 'length');
  if (line.includes('\r')) return unreadableActions(line, 'carriage-return');
  const isFolder = (path: string) =>
    around !== undefined && locate(fromFolder(folder, path)).every(({ real }) => around.disk.kindOf(real) === 'folder');
  return withinLimits(
    () => lineActions(new LineEffects(line, isFolder), request, locate, around),
    () => unreadableActions(line, 'nesting'),
  );
}
