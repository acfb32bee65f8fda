// Left alone, the bundler makes a file for each set of modules that the same commands share. A review then loads
// some sixty small files, which takes a tenth of its time. So each stage of a review gets one file.
import path from 'node:path';

/** The modules that a review loads with `import()`, in that order. */
const STAGES = {
  git: ['hosts/cli/review.ts'],
  review: ['hosts/cli/review-snapshots.ts'],
  compare: ['review/review-change.ts', 'vendors/kiro/model.ts'],
  rules: ['review/findings.ts', 'rules/all.ts', 'vendors/kiro/rules/all.ts'],
};

const MAIN = ['hosts/cli/main.ts'];
const GUARD = ['hosts/guard/guard.ts'];

/** All that some files import statically, themselves included. */
function closureOf(files, context) {
  const ids = new Set(files.map((file) => path.resolve('src', file)));
  for (const id of ids) if (!context.getModuleInfo(id)) throw new Error(`${id} is not part of the command.`);
  for (const id of ids) for (const imported of context.getModuleInfo(id)?.importedIds ?? []) ids.add(imported);
  return ids;
}

/** A module goes to the first stage that needs it. What the guard needs of a stage is kept apart, so it loads no more. */
export function chunkByStage() {
  let stages, ofMain, ofGuard;
  return (id, context) => {
    stages ??= Object.entries(STAGES).map(([name, files]) => ({ name, ids: closureOf(files, context) }));
    ofMain ??= closureOf(MAIN, context);
    ofGuard ??= closureOf(GUARD, context);
    const stage = stages.find(({ ids }) => ids.has(id));
    if (!stage || ofMain.has(id)) return null;
    return ofGuard.has(id) ? `${stage.name}-guard` : stage.name;
  };
}
