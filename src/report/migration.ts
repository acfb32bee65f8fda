import type { Change } from '../compare/change.js';
import type { Revision } from '../review/analysis.js';
import type { Migrated } from '../tools/repair/migrate.js';
import type { Shift } from '../tools/repair/vendor-edits.js';
import { capitalized, code, counted } from '../wording/quote.js';
import { actionOf, labelOfSource } from '../wording/terms.js';
import { diffOf, diffText } from './diff.js';
import type { Paint } from './text.js';
import { say } from './wording/say.js';
import { summaryOf } from './wording/summaries.js';

export const objectionText = (change: Change): string => `a review would stop the result. ${summaryOf(change)}`;

function shiftText({ source, action, after }: Shift): string {
  const why =
    source.kind === 'read-only'
      ? `V3's read-only commands are fewer than those of ${code(source.key)}`
      : `${capitalized(labelOfSource(source))} has no exact form`;
  return `${why}. Under V3, ${actionOf(action)} ${after === 'ask' ? 'now asks' : 'is now denied'}.`;
}

type Result = Migrated['migrations'][number];

export const isMigrated = ({ obstacle, objection }: Result): boolean => !obstacle && !objection;

function titleOf({ shifts, isPartial }: Result, paint: Paint): string {
  if (isPartial) return `${paint('yellow', 'partial')} `;
  return shifts.length > 0 ? paint('yellow', 'narrower') : `${paint('green', 'exact')}   `;
}

function resultText(result: Result, paint: Paint): string {
  const { name, shifts, notes, obstacle, objection } = result;
  const why = obstacle ? `${say(obstacle)}. See \`agent-fence check\`.` : objection && objectionText(objection);
  if (why !== undefined) return `${paint('red', 'left')}     ${code(name)}: ${why}`;
  return [`${titleOf(result, paint)} ${code(name)}`, ...shifts.map(shiftText), ...notes.map((fact) => say(fact))].join(
    '\n  ',
  );
}

export function migrationText(
  base: Revision,
  { revision, migrations }: Migrated,
  { hooks, isWritten }: { hooks: boolean; isWritten: boolean },
  paint: Paint,
): string {
  if (migrations.length === 0) {
    const { vendor } = base.workspaces[0];
    const none = hooks ? 'There is no legacy hook file.' : 'There is no V2 agent left to migrate.';
    const hasOthers = base.workspaces.some((workspace) => workspace.vendor.id !== vendor.id);
    return hasOthers ? `${code('migrate')} rewrites only ${vendor.title}'s files. ${none}` : none;
  }
  const done = migrations.filter(isMigrated);
  const diffs = done.flatMap(({ files }) =>
    [...files.keys()].map((path) => diffText(path, diffOf(base, revision, path), paint)),
  );
  const results = migrations.map((result) => resultText(result, paint));
  const count = counted(done.length, hooks ? 'hook' : 'agent');
  const outcome = isWritten ? `Migrated ${count}.` : `Would migrate ${count}. Nothing was written.`;
  const proviso = done.some(({ isPartial }) => isPartial) ? ' as long as V3 keeps every rule' : '';
  const consequence = hooks
    ? `${base.workspaces[0].vendor.title} no longer fires legacy hooks, so these will start to run. Read them first, and set \`"enabled": false\` on any that should not.`
    : `Nothing is wider${proviso}, and the V2 fields still hold under V2.`;
  return [...diffs, results.join('\n'), done.length > 0 ? `${outcome} ${consequence}` : outcome].join('\n\n');
}
