import type { Switch, Workspace } from '../model/model.js';
import { pairUp } from '../common/collections.js';
import { digest } from '../common/digest.js';
import { anyOf } from '../patterns/language.js';
import { redact } from '../secrets/masking.js';
import { type Draft, locate } from './change.js';
import type { Context } from './context.js';

function compareSwitch(before: Switch | undefined, after: Switch | undefined): Draft[] {
  const either = after ?? before;
  if (!either) return [];
  const [was, is] = [before ?? either.unset, after ?? either.unset];
  const isOther = was.rank === is.rank && before?.version !== after?.version;
  if (was.rank === undefined || is.rank === undefined || (was.rank === is.rank && !isOther)) return [];
  const isWider = isOther || is.rank > was.rank;
  // A setting that was simply taken out has no line on the head.
  const location =
    after && (after.isWritten || !before) ? locate(after.origin, 'head') : locate((before ?? either).origin, 'base');
  return [
    {
      capability: either.topic,
      direction: isWider ? 'wider' : 'narrower',
      ...(isWider && { severity: either.severity }),
      what: { kind: 'switch', state: is.state, isProtection: either.isProtection },
      examples: [
        {
          capability: 'setting',
          resource: redact(either.setting),
          before: isWider ? 'deny' : 'allow',
          after: isWider ? 'allow' : 'deny',
          shift: isOther && was.value === is.value ? ['old-settings', 'new-settings'] : [was.value, is.value],
          location,
        },
      ],
      location,
      content: digest(either.name, after?.version ?? is.rank),
    },
  ];
}

/** Whether a workspace's switches stand for one that it lacks. */
function covers({ switches, store }: Workspace, { coveredBy, entry }: Switch): boolean {
  if (switches.some(({ name }) => name === coveredBy)) return true;
  const others = switches.flatMap((other) => (entry && other.entry?.list === entry.list ? other.entry.language : []));
  return entry !== undefined && store.solver.covers(anyOf(others), entry.language);
}

export function compareSwitches({ base, head }: Context): Draft[] {
  const namesIn = ({ files }: Workspace) => new Set(files.map(({ name }) => name));
  const [oldFiles, files] = [namesIn(base), namesIn(head)];
  // A switch goes along with a file that is renamed, but not from one that stays.
  const ifRenamed = ({ inAnyFile }: Switch) =>
    inAnyFile && oldFiles.has(inAnyFile.file) !== files.has(inAnyFile.file) ? inAnyFile.name : undefined;
  const { pairs, added, removed } = pairUp(
    base.switches,
    head.switches,
    ({ name }) => name,
    (item) => ifRenamed(item) && `${ifRenamed(item)} ${item.rank}`,
    ifRenamed,
  );
  return [
    ...pairs.flatMap(([before, after]) => compareSwitch(before, after)),
    ...added.filter((after) => !covers(base, after)).flatMap((after) => compareSwitch(undefined, after)),
    ...removed
      .filter((before) => !before.entry || !covers(head, before))
      .flatMap((before) => compareSwitch(before, undefined)),
  ];
}
