import { applyEdit } from '../core/syntax/edit.js';
import { invalidConfig } from '../kiro/lint/invalid-config.js';
import { runRules, type Sighting } from '../rules/run.js';
import type { Analysis, Revision } from './analysis.js';

/** The commit with a fix applied, if the file still parses, the finding is gone and nothing widens. */
export async function proveFix(
  analysis: Analysis,
  revision: Revision,
  sighting: Sighting,
): Promise<Revision | undefined> {
  const { fix, rule, origin, key } = sighting;
  const { path, line, column } = origin.position;
  const content = revision.tree.content(path);
  if (!fix || !('text' in content)) return undefined;
  const fixed = await analysis.read(
    revision.tree.withText(path, applyEdit(content.text, fix.edit)),
    revision.proseFilter,
  );

  const sightingsIn = async (side: Revision) =>
    runRules([rule, invalidConfig], await analysis.surroundings(side), path).filter(
      (item) => item.origin.position.path === path && !item.latent,
    );
  const [before, after] = [await sightingsIn(revision), await sightingsIn(fixed)];
  const invalid = (sightings: Sighting[]) => sightings.filter((item) => item.rule === invalidConfig).length;
  const isSame = (item: Sighting) =>
    item.rule === rule &&
    item.key === key &&
    item.origin.position.line === line &&
    item.origin.position.column === column;
  const failsToParse = fixed.workspaces.some(({ files }) =>
    files.some(({ source, document }) => source.path === path && document?.error),
  );
  if (after.some(isSame) || failsToParse || invalid(after) > invalid(before)) return undefined;
  return (await analysis.compare(revision, fixed)).every(({ direction }) => direction === 'narrower')
    ? fixed
    : undefined;
}

/** Each proof reads the repository again, so a large one gets fewer. */
const FILE_READS_FOR_PROOFS = 2_000;

export async function provedFixes(
  analysis: Analysis,
  revision: Revision,
  sightings: Sighting[],
): Promise<Set<Sighting>> {
  const proved = new Set<Sighting>();
  const most = Math.ceil(FILE_READS_FOR_PROOFS / (revision.filesRead.length + 20));
  for (const sighting of sightings.filter(({ fix }) => fix).slice(0, most)) {
    if (await proveFix(analysis, revision, sighting)) proved.add(sighting);
  }
  return proved;
}
