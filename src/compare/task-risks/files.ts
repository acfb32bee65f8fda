// What a command of a task deletes or rewrites. Tasks clean up all the time, so only some places count.
import { only } from '../../common/collections.js';
import { baseName } from '../../common/paths.js';
import { modelPath } from '../../model/paths.js';
import type { Risk, RiskName } from '../../model/risks.js';
import type { Call } from '../../shell/call.js';
import { fromCheckout, isKnown, pathIn, startsUnknown } from '../../shell/unknowns.js';
import { writesOf } from '../../shell/writes.js';
import { plainWords } from './words.js';

const PAST_BUILD_OUTPUT = /^(~(\/[^/]*)?|\/[^/]*|\.|\*|\.\.|\.git)\/?\*?$/;

const folderOfCall = ({ variables }: Call) => only(variables.texts('PWD'));

/** Whether it empties the repository, the home folder, or a folder beside the repository. */
export function deletesTooMuch(call: Call): boolean {
  const [program, ...args] = plainWords(call);
  if (program === 'find') return args.includes('-delete') && /^(~|\/)\/?$/.test(args[0] ?? '');
  if (program !== 'rm' || !args.some((word) => /^-\w*r|^--recursive/i.test(word))) return false;
  const folder = folderOfCall(call);
  const isBeside = (word: string) =>
    word.startsWith('../') && folder !== undefined && fromCheckout(pathIn(folder, word)) === undefined;
  return args.some((word) => PAST_BUILD_OUTPUT.test(word) || isBeside(word));
}

function filesAlteredBy(call: Call): string[] {
  const [program, ...args] = plainWords(call);
  const { targets, copied } = writesOf(call);
  const inHome = (word: string) =>
    startsUnknown(word) && /\$\{?HOME\b/.test(call.text) ? word.replace(/^[^/]+/, '~') : word;
  const editsInPlace = program === 'sed' && args.some((word) => /^-\w*i|^--in-place/.test(word));
  return [
    ...targets.map(inHome).flatMap((target) => [target, ...copied.map((source) => `${target}/${baseName(source)}`)]),
    ...(editsInPlace || program === 'rm' ? args.filter((word) => !word.includes('$')) : []),
  ];
}

/** The first file that it writes or deletes and that one of some risks is about. */
export function riskyWriteOf(call: Call, risks: Risk[]): [RiskName, string] | undefined {
  const folder = folderOfCall(call);
  for (const path of folder === undefined ? [] : filesAlteredBy(call).map((word) => pathIn(folder, word))) {
    const own = path.startsWith('~') ? path : fromCheckout(path);
    if (own === undefined || !isKnown(own)) continue;
    // To install the project's git hooks or its editor's settings is ordinary set-up.
    const counted = risks.filter(({ name }) => name !== 'writeStartup' || own.startsWith('~'));
    const found = counted.find(({ recognises }) => recognises(modelPath(own)));
    if (found) return [found.name, own];
  }
  return undefined;
}
