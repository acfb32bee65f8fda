import { type Launch, nameOfLaunch, type ScriptState } from '../access/launch.js';
import { launchesIn } from '../access/model.js';
import { groupBy } from '../common/collections.js';
import { digest } from '../common/digest.js';
import type { ScriptRef } from '../shell/scripts.js';
import { type Draft, locate, type Location } from './change.js';
import type { Context } from './context.js';
import type { Difference } from './difference.js';

const usesOf = (launches: Launch[]) =>
  groupBy(
    launches
      .filter(({ enabled }) => enabled)
      .flatMap((launch) => launch.scripts().map((script) => ({ script, launch }))),
    ({ script }) => JSON.stringify([script.path, script.entry]),
  );

function firstChangedLine(before: ScriptState, after: ScriptState): Location {
  const old = before.text.split('\n');
  const index = after.text.split('\n').findIndex((line, at) => line !== old[at]);
  const location = locate(after.origin, 'head');
  return index > 0 ? { ...location, line: index + 1 } : location;
}

function compareScript({ base, head }: Context, script: ScriptRef, launch: Launch): Draft[] {
  const [before, after] = [base.script(script), head.script(script)];
  if (before.id === after.id) return [];
  const { path } = after.origin.position;
  const how = after.id === '' ? 'deleted' : before.id === '' ? 'added' : 'edited';
  const what: Difference = { kind: 'script', how, path, entry: script.entry, launch: nameOfLaunch(launch) };
  const common = {
    capability: 'script',
    what,
    content: digest(script, after.id),
    cause: `script ${path} ${script.entry ?? ''}`,
  };
  if (how !== 'deleted') return [{ ...common, direction: 'unknown', location: firstChangedLine(before, after) }];
  const location = locate(before.origin, 'base');
  return [
    launch.guard
      ? { ...common, location, direction: 'wider', severity: 'high' }
      : { ...common, location, direction: 'narrower' },
  ];
}

/** The repository's scripts that a command runs on both sides. A new command has a row of its own. */
export function compareScripts(context: Context): Draft[] {
  const before = usesOf(launchesIn(context.base));
  return [...usesOf(launchesIn(context.head))].flatMap(([key, uses]) => {
    const { script, launch } = uses.find((use) => use.launch.guard) ?? uses[0];
    return before.has(key) ? compareScript(context, script, launch) : [];
  });
}
