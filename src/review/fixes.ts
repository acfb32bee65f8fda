import type { Repository } from '../kiro/repository.js';
import { Solver } from '../patterns/solver.js';
import { invalidConfig } from '../rules/invalid-config.js';
import { runRules, type Sighting } from '../rules/run.js';
import { applyEdit } from '../syntax/edit.js';
import type { Judge } from './judge.js';

/** The repository with a fix applied, if the file still parses, the finding is gone and nothing widens. */
export async function proveFix(
  judge: Judge,
  repository: Repository,
  sighting: Sighting,
): Promise<Repository | undefined> {
  const { fix, rule, origin, key } = sighting;
  const { path } = origin.position;
  const content = repository.tree.content(path);
  if (!fix || !('text' in content)) return undefined;
  const fixed = await judge.read(
    repository.tree.withText(path, applyEdit(content.text, fix.edit)),
    repository.proseFilter,
  );

  const run = (version: Repository) =>
    runRules([rule, invalidConfig], { repository: version, policy: judge.policy, solver: new Solver() }, path).filter(
      (item) => item.origin.position.path === path && !item.latent,
    );
  const [before, after] = [run(repository), run(fixed)];
  const count = (sightings: Sighting[]) => sightings.filter((item) => item.rule === invalidConfig).length;
  const remains = after.some(
    (item) =>
      item.rule === rule &&
      item.key === key &&
      item.origin.position.line === origin.position.line &&
      item.origin.position.column === origin.position.column,
  );
  const breaks =
    count(after) > count(before) ||
    fixed.workspaces.some(({ files }) => files.some(({ source, document }) => source.path === path && document?.error));
  if (remains || breaks) return undefined;
  return judge.compare(repository, fixed).every(({ direction }) => direction === 'narrower') ? fixed : undefined;
}

/** Each proof reads the repository again, so a large one gets fewer. */
const FILE_READS_FOR_PROOFS = 2_000;

export async function provedFixes(judge: Judge, repository: Repository, sightings: Sighting[]): Promise<Set<Sighting>> {
  const proved = new Set<Sighting>();
  const most = Math.ceil(FILE_READS_FOR_PROOFS / (repository.filesRead.length + 20));
  for (const sighting of sightings.filter(({ fix }) => fix).slice(0, most)) {
    if (await proveFix(judge, repository, sighting)) proved.add(sighting);
  }
  return proved;
}
