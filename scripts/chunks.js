// Left alone, the bundler makes a file for each set of modules that the same commands share. A review then loads
// some sixty small files, which takes a tenth of its time. So each stage of a review gets one file.
import path from 'node:path';
import { CLAUDE_ENTRY, copyOf, GUARD_ENTRIES } from './guard-copy.js';

/** The modules that a review loads with `import()`, in that order. */
const STAGES = {
  git: ['hosts/cli/review.ts'],
  review: ['hosts/cli/review-snapshots.ts'],
  compare: ['review/review-change.ts', 'vendors/kiro/model.ts', 'model/run.ts'],
  rules: ['review/findings.ts', 'rules/all.ts', 'vendors/kiro/rules/all.ts'],
};

/** The guard's own copy of the code, in the order in which a call may load it. */
const GUARD_PARTS = {
  guard: GUARD_ENTRIES.map(copyOf),
  'guard-claude': [copyOf(CLAUDE_ENTRY)],
  'guard-shell': [copyOf('tools/guard/command-actions.ts')],
  'guard-reach': [copyOf('tools/guard/reach.ts')],
};

const MAIN = ['hosts/cli/main.ts'];

/** These run without the later stages, so what they share with a stage is kept in a file apart. */
const SIDE_PATHS = {
  guard: ['hosts/guard/first-call.ts'],
  policy: ['policy/parse-policy.ts', 'policy/path-test.ts', 'rules/levels.ts'],
};

/** All that some files import statically, themselves included. */
function closureOf(files, context) {
  const ids = new Set(files.map((file) => path.resolve('src', file)));
  for (const id of ids) if (!context.getModuleInfo(id)) throw new Error(`${id} is not part of the command.`);
  for (const id of ids) for (const imported of context.getModuleInfo(id)?.importedIds ?? []) ids.add(imported);
  return ids;
}

const closuresOf = (groups, context) =>
  Object.entries(groups).map(([name, files]) => ({ name, ids: closureOf(files, context) }));

/** A module goes to the first stage that needs it. One that no stage needs is left to the bundler. */
export function chunkByStage() {
  let stages, sidePaths, ofMain;
  return (id, context) => {
    stages ??= closuresOf({ ...STAGES, ...GUARD_PARTS }, context);
    sidePaths ??= closuresOf(SIDE_PATHS, context);
    ofMain ??= closureOf(MAIN, context);
    const stage = stages.find(({ ids }) => ids.has(id));
    if (!stage || ofMain.has(id)) return null;
    const sharer = sidePaths.find(({ ids }) => ids.has(id));
    return sharer ? `${stage.name}-${sharer.name}` : stage.name;
  };
}
