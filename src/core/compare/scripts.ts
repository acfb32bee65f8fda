import type { Hook, Launch, ScriptState } from '../access/launch.js';
import { launchesIn } from '../access/model.js';
import { groupBy } from '../common/collections.js';
import { digest } from '../common/digest.js';
import { code } from '../common/text.js';
import type { ScriptRef } from '../shell/scripts.js';
import { type Draft, locate, type Location } from './change.js';
import type { Context } from './context.js';

const usesOf = (launches: Launch[]) =>
  groupBy(
    launches.filter(({ enabled }) => enabled).flatMap((launch) => launch.scripts.map((script) => ({ script, launch }))),
    ({ script }) => JSON.stringify([script.path, script.entry]),
  );

function firstChangedLine(before: ScriptState, after: ScriptState): Location {
  const old = before.text.split('\n');
  const index = after.text.split('\n').findIndex((line, at) => line !== old[at]);
  const location = locate(after.origin, 'head');
  return index > 0 ? { ...location, line: index + 1 } : location;
}

function compareScript({ base, head }: Context, script: ScriptRef, launch: Launch | Hook): Draft[] {
  const [before, after] = [base.script(script), head.script(script)];
  if (before.id === after.id) return [];
  const name =
    script.entry === undefined
      ? code(after.origin.position.path)
      : `the script ${code(script.entry)} in ${code(after.origin.position.path)}`;
  const common = { capability: 'script', content: digest(script, after.id), cause: `script ${name}` };
  if (after.id !== '') {
    const detail = `It is run by ${launch.title}, and what a script does cannot be proved: read its diff.`;
    return [
      {
        ...common,
        direction: 'unknown',
        summary: `${name} is ${before.id === '' ? 'added' : 'edited'}`,
        detail,
        location: firstChangedLine(before, after),
      },
    ];
  }
  const gone = { ...common, summary: `${name} is deleted`, location: locate(before.origin, 'base') };
  if (!('guard' in launch && launch.guard)) return [{ ...gone, direction: 'narrower' }];
  return [
    {
      ...gone,
      direction: 'wider',
      severity: 'high',
      detail: `It is run by ${launch.title}, which without it lets every call through.`,
    },
  ];
}

/** The repository's scripts that a command runs on both sides. A new command has a row of its own. */
export function compareScripts(context: Context): Draft[] {
  const before = usesOf(launchesIn(context.base));
  return [...usesOf(launchesIn(context.head))].flatMap(([key, uses]) => {
    const { script, launch } = uses.find((use) => 'guard' in use.launch && use.launch.guard) ?? uses[0];
    return before.has(key) ? compareScript(context, script, launch) : [];
  });
}
