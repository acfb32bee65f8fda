// What a review is given.
import { memoizeWeakly, type NonEmpty } from '../common/collections.js';
import { noPath } from '../load/scope.js';
import type { EngineRelease, ReadableVendor, Sight } from '../load/vendor.js';
import type { VendorName, Workspace } from '../model/model.js';
import type { TagsOf } from '../policy/gate-release.js';
import { approvedUnder, type ListedEntry } from '../policy/servers/list.js';
import type { TeamPolicy } from '../policy/team-policy.js';
import type { Threshold } from '../policy/thresholds.js';
import type { Vendor } from './vendor.js';

export interface Sides<T> {
  base: T;
  head: T;
}

export interface AnalysisOptions {
  /** The first is the one whose files `new` and the editor write. */
  vendors: Readonly<NonEmpty<Vendor>>;
  /** A threshold from outside the policy file. */
  failOn?: Threshold | undefined;
  /** Whether the policy is an organisation's. The repository's own file then has no bearing on anything. */
  isOrganisations?: boolean;
  /** The approved servers, if the policy has no key `servers`. */
  fallbackServers?: readonly ListedEntry[] | undefined;
  /** Tells which release a pinned commit of the action is. Without it, a new pin needs approval. */
  tagsOf?: TagsOf;
  /** As YYYY-MM-DD, for waivers. */
  today?: string | undefined;
}

/** A policy, and how it is applied. */
export interface Terms {
  policy: TeamPolicy;
  options: AnalysisOptions;
}

export const approvedServersOf = ({ policy, options }: Terms): readonly ListedEntry[] | undefined =>
  approvedUnder(policy, options.fallbackServers);

/** The policy's `engines` choose among the first vendor's. */
export function enginesOf({ policy, options }: Terms, vendor: ReadableVendor = options.vendors[0]): EngineRelease[] {
  const isChosen = ({ name }: EngineRelease) =>
    vendor !== options.vendors[0] || (policy.engines?.includes(name) ?? true);
  return vendor.engines.filter(isChosen);
}

/** A vendor with the engines of its that are judged. */
export interface Modelled extends VendorName {
  engines: readonly EngineRelease[];
}

/** The judged vendors among those of some workspaces. */
export const modelledAmong = (terms: Terms, workspaces: readonly Pick<Workspace, 'vendor'>[]): Modelled[] =>
  terms.options.vendors
    .filter(({ id }) => workspaces.some(({ vendor }) => vendor.id === id))
    .map((vendor) => ({ id: vendor.id, title: vendor.title, engines: enginesOf(terms, vendor) }));

const sights = memoizeWeakly((policy: TeamPolicy) =>
  memoizeWeakly(async (options: AnalysisOptions): Promise<Sight> => ({
    main: options.vendors[0],
    vendors: options.vendors.filter(({ id }) => policy.vendors?.includes(id) ?? true),
    unjudged: options.vendors.filter(({ id }) => policy.vendors?.includes(id) === false),
    enginesOf: (vendor) => enginesOf({ policy, options }, vendor).map(({ name }) => name),
    isIgnored: policy.ignore.length === 0 ? noPath : (await import('../policy/path-test.js')).pathTest(policy.ignore),
  })),
);

/** The same object for the same terms, so that a commit is surveyed once. */
export const sightOf = ({ policy, options }: Terms): Promise<Sight> => sights(policy)(options);
