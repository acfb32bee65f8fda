// Follows a file that a script has made, and then runs, back to the code that it was made from.
import { enforce } from '../common/limits.js';
import type { Call } from '../shell/call.js';
import { syntaxOfName } from '../shell/languages.js';
import { baseProgram, programIn } from '../shell/programs.js';
import { subjectKind } from '../shell/subjects.js';
import { STEPS_IN_A_SOURCE, takeMadeCode, takeOutputAsCode } from './fed-code.js';
import { RUNNERS } from './runners.js';
import { isOfJobOrTask, type Place, type Search, type Start } from './search.js';
import { filesStartedBy } from './started-files.js';
import { FOLDER_RUNNERS } from './task-files.js';
import type { Source } from './written-files.js';

/** To run what a compiler or a bundler has built is to run what it was given. */
function takeBuiltCode(search: Search, builder: Call, place: Place): void {
  const [name, ...args] = builder.words;
  const program = baseProgram(name);
  if (Object.hasOwn(FOLDER_RUNNERS, program)) RUNNERS.get(program)?.(search, ['run', ...args.slice(1)], builder, place);
  else for (const word of args) search.name(word, place);
  takeMadeCode(search, builder, place);
}

/** With no `start`, the file counts whole. */
export function takeWrittenCode(
  search: Search,
  word: string,
  sources: Source[],
  place: Place,
  start: Start | undefined,
): void {
  if (sources.length === 0 || !search.isNew('written', word, sources.length, !start, start?.args, ...place.current))
    return;
  search.spend(sources.length * STEPS_IN_A_SOURCE);
  enforce('nesting', place.depth);
  const syntax = start?.syntax ?? syntaxOfName(word) ?? (start ? 'shell' : 'other');
  for (const { writer, originals } of sources) {
    const [call, own] = writer.at();
    const from = { ...own, depth: place.depth + 1 };
    for (const file of (originals ?? []).flatMap((original) => filesStartedBy(search, original, from)))
      search.take(file, from, { ...start, syntax });
    if (originals) continue;
    const bare = { ...call, words: call.words.slice(programIn(call.words).index) };
    takeOutputAsCode(search, bare, from, { ...start, syntax });
    if (subjectKind(bare.words) === 'project' && !isOfJobOrTask(search)) takeBuiltCode(search, bare, from);
  }
}
