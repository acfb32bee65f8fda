// The parts of a table of tasks in which an edit changes what a command runs.
import { groupBy } from '../../common/collections.js';
import type { Node } from '../../syntax/node.js';
import type { Reached } from '../files.js';
import type { Place, Search } from '../search.js';
import { isScalar, membersOf, type Task } from './task.js';

const DESCRIBES = /^(desc|description|summary)$/;
/** These skip a task that is up to date, or change what it prints. That can turn a guard off. */
const SKIPS_OR_QUIETS = /^(sources|generates|inputs|outputs?|cache|method|interval|silent|quiet|hide|label|prefix)$/;

interface Part {
  file: Reached;
  title: string;
  entry: Node;
  /** A plain value in `vars` does nothing until a template names it. */
  needsMention?: boolean;
}

function partsOf({ options }: Search, { names: [name], file, entries }: Task): Part[] {
  const isIdle = (key: string) => DESCRIBES.test(key) || (options.purpose !== 'guard' && SKIPS_OR_QUIETS.test(key));
  // A task that is a command alone has its own name for a key.
  const counted = entries.filter((entry) => !isIdle(entry.name) || name?.endsWith(entry.name));
  return counted.flatMap((entry): Part[] =>
    name === undefined && entry.name === 'vars'
      ? membersOf(entry).map((own) => ({
          file,
          title: `vars.${own.name}`,
          entry: own,
          needsMention: isScalar(own) && /^\w+$/.test(own.name),
        }))
      : [{ file, title: name ?? `top-level ${entry.name}`, entry }],
  );
}

/** `tasks` are those that the command leads to. */
export function addPieces(search: Search, tasks: Iterable<Task>, place: Place): void {
  const parts = [...tasks].flatMap((task) => partsOf(search, task));
  const variables = groupBy(
    parts.filter(({ needsMention }) => needsMention),
    ({ entry }) => entry.name,
  );
  const counted = new Set(parts.filter(({ needsMention }) => !needsMention));
  for (const { entry } of counted)
    for (const part of (entry.spelling.match(/\w+/g) ?? []).flatMap((word) => variables.get(word) ?? []))
      counted.add(part);

  for (const own of groupBy(counted, ({ file, title }) => `${file.path}\0${title}`).values()) {
    const [{ file, title, entry: first }] = own;
    const content = own.map(({ entry }) => [entry.key, entry.value]);
    search.pieces.addTask(file, title, content, first.position.line, place);
  }
}
