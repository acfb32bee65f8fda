// Whether a change can bear on what CI jobs start. If it cannot, each run is the same on both sides and has no row and
// no new finding, so no job is walked.
import { unique } from '../common/collections.js';
import { launchesIn, type Repository, type Workspace } from '../model/model.js';
import { mayPieceTogether } from '../reach/prefilter/pieced-names.js';
import { withoutEscapes } from '../reach/prefilter/words.js';
import { isAttributesFile } from '../tree/attribute-files.js';
import { everyPath, type PathTest } from './scope.js';
import { changeTo, isVendorsPath, spellingsOf, type Survey } from './survey.js';
import type { ReadableVendor, Sight } from './vendor.js';

/** With more changed files, to ask about each costs more than to walk the jobs. */
const MOST_CHANGES = 100;

const agentPathsIn = ({ workspaces }: Survey) =>
  workspaces.flatMap(({ files }) => files.filter(({ format }) => format.role === 'agent').map(({ path }) => path));

const spellingsIn = (surveys: readonly Survey[], paths: readonly string[]) =>
  unique(surveys.flatMap(({ tree }) => paths.flatMap((path) => spellingsOf(tree, path))));

const vendorsReading = ({ workspaces }: Survey, paths: readonly string[]) =>
  workspaces.filter(({ files }) => files.some(({ path }) => paths.includes(path))).map(({ vendor }) => vendor);

/** The ids that the jobs start for some vendors, if the text of each start spells out its agent. */
function idsStartedIn(survey: Survey, vendors: readonly ReadableVendor[]): string[] | undefined {
  const { texts } = survey.behindStarts();
  if (vendors.some(({ layout }) => mayPieceTogether(texts, layout))) return undefined;
  const ids = vendors.flatMap(({ layout }) => texts.map((text) => layout.agentsStartedBy(text)));
  return ids.every((found) => found !== undefined) ? unique(ids.flat()) : undefined;
}

/**
 * The first half of the proof, from plain text: the change touches nothing that the jobs run, and no configuration but
 * agents. Gives the agents that must be shown to be apart from the change, or undefined if the jobs have to be walked.
 */
export function agentsBehindJobs(
  surveys: readonly [Survey, Survey],
  sight: Sight,
  changedPaths: readonly string[],
): string[] | undefined {
  if (changedPaths.length > MOST_CHANGES) return undefined;
  const [base, head] = surveys;
  const agents = new Set(surveys.flatMap(agentPathsIn));
  const configured = new Set(surveys.flatMap(({ paths }) => paths));
  const mayBear = (survey: Survey, path: string) =>
    survey.tree.links.includes(path) ||
    isAttributesFile(path) ||
    (!agents.has(path) && (configured.has(path) || isVendorsPath(sight, path))) ||
    survey.mayName(changeTo(path, base.tree, head.tree)) ||
    survey.startsMayUse(path);
  const paths = spellingsIn(surveys, changedPaths);
  if (surveys.some((survey) => paths.some((path) => mayBear(survey, path)))) return undefined;
  // The jobs' text is the same on both sides by now, and only a vendor's own program starts its agents.
  return idsStartedIn(head, unique(surveys.flatMap((survey) => vendorsReading(survey, paths))));
}

/** An engine that lacks an agent starts its default one, which can delegate to any other. */
function isApart({ rosters, tree, vendor }: Workspace, id: string, sight: Sight, isChanged: PathTest): boolean {
  const layout = sight.vendors.find((other) => other.id === vendor.id)?.layout;
  return rosters.every(({ agents }) => {
    const path = agents.get(id)?.origin.position.path;
    return path !== undefined && !isChanged(path) && layout?.startsNoAgent(withoutEscapes(tree.loadedText(path)));
  });
}

/** The second half, from the models that were made with no jobs. `ids` are those that the first half gave. */
export const mayStartChanged = (
  sides: readonly Repository[],
  ids: string[],
  sight: Sight,
  isChanged: PathTest,
): boolean =>
  sides
    .flatMap(({ workspaces }) => workspaces)
    .some(
      (workspace) =>
        workspace.files.some(({ source }) => isChanged(source.path)) &&
        !ids.every((id) => isApart(workspace, id, sight, isChanged)),
    );

/** A run's flags can trust a server's tools, and then an edit to the server's application counts. */
export const editsServer = (sides: readonly Repository[], isChanged: PathTest): boolean =>
  sides
    .flatMap(({ workspaces }) => workspaces)
    .flatMap((workspace) =>
      launchesIn(workspace).flatMap((launch) => (launch.topic === 'mcp_server' ? workspace.codeOf(launch) : [])),
    )
    .some(({ pieces }) => [...pieces.values()].some(({ origin }) => isChanged(origin.position.path)));

/** Where that proof fails: the workflows that may use a changed file, and all those of a vendor that the change bears on. */
export function workflowsToWalk(
  surveys: readonly [Survey, Survey],
  sight: Sight,
  changedPaths: readonly string[],
): PathTest {
  if (changedPaths.length > MOST_CHANGES) return everyPath;
  const [base, head] = surveys;
  const paths = spellingsIn(surveys, changedPaths);
  const changes = paths.map((path) => changeTo(path, base.tree, head.tree));
  const bearsOnAll = (path: string) => isAttributesFile(path) || surveys.some(({ tree }) => tree.links.includes(path));
  if (paths.some(bearsOnAll)) return everyPath;

  const startersOf = (vendor: ReadableVendor) =>
    surveys.flatMap((survey) => survey.startingWorkflows(vendor)).map(({ path }) => path);
  const using = new Set(surveys.flatMap((survey) => survey.startsThatMayUse(paths)).map(({ path }) => path));
  const hasFiles = (vendor: ReadableVendor) =>
    surveys.every(({ workspaces }) => workspaces.some((own) => own.vendor === vendor && own.files.length > 0));
  const configured = surveys.flatMap((survey) => vendorsReading(survey, paths));
  const isAffected = (vendor: ReadableVendor) =>
    configured.includes(vendor) ||
    paths.some((path) => isVendorsPath({ vendors: [vendor] }, path)) ||
    surveys.some((survey) => changes.some((change) => survey.mayName(change, vendor))) ||
    // With no file, a vendor is in use only by its runs.
    (!hasFiles(vendor) && startersOf(vendor).some((path) => using.has(path)));
  const walked = new Set([...using, ...sight.vendors.filter(isAffected).flatMap(startersOf)]);
  return sight.vendors.flatMap(startersOf).every((path) => walked.has(path)) ? everyPath : (path) => walked.has(path);
}
