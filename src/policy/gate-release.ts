// Which release of agent-fence a job runs. An older one may miss what the present one blocks.
import type { Node } from '../syntax/node.js';

/** A repository's tags, each with its commit. Empty if they cannot be read. */
export type TagsOf = (repository: string) => Promise<ReadonlyMap<string, string>>;

/** One mention of agent-fence with a version, or with none. */
export interface Pin {
  node: Node;
  spelling: string;
  /** Empty if it names none. */
  ref: string;
  /** For an action, its `owner/name`. Undefined for the npm package. */
  repository: string | undefined;
}

const MENTION = /(agent-fence[^@\s]*)(?:@([^\s"';&|)]+))?/gi;
const VERSION = /^([~^v]?)(\d{1,4}(?:\.\d{1,4}){0,2})$/;

const mayBeRelease = (ref: string) => VERSION.test(ref) || /^([\da-f]{40}|latest)$/.test(ref);

/** Takes out the versions that `moveBetween` judges. Any other, such as a branch, stays part of the text. */
export const withoutReleases = (text: string): string =>
  text.replace(MENTION, (whole, name: string, ref?: string) => (mayBeRelease(ref ?? '') ? name : whole));

/** `node` is a `uses` or a `run`. */
export function pinsIn(node: Node): Pin[] {
  const repository = node.name === 'uses' ? /^[\w.-]+\/[\w.-]+/.exec(node.text)?.[0] : undefined;
  return [...node.text.matchAll(MENTION)].map(([spelling, , ref = '']) => ({ node, spelling, ref, repository }));
}

/** Major, minor and patch. A part that follows new releases is infinite. */
type Version = number[];

const NEWEST = [Infinity, Infinity, Infinity];

/** The newest release that a ref may stand for: `v1` and `^1.2.0` both follow every 1.x. */
function versionNamed(ref: string): Version | undefined {
  const [, prefix, digits] = VERSION.exec(ref) ?? [];
  if (digits === undefined) return undefined;
  const parts = digits.split('.').map(Number);
  let fixed = parts.length;
  if (prefix === '~') fixed = 2;
  if (prefix === '^') fixed = parts.findIndex((part) => part > 0) + 1 || parts.length;
  return NEWEST.map((open, index) => (index < fixed ? (parts[index] ?? open) : open));
}

/** To an action, `latest` is a tag or a branch like any other. */
const versionOf = ({ ref, repository }: Pin) =>
  ref === 'latest' && repository === undefined ? NEWEST : versionNamed(ref);

const isExact = (version: Version) => version.every(Number.isFinite);

function byAge(a: Version, b: Version): number {
  const index = a.findIndex((part, at) => part !== b[at]);
  return index < 0 ? 0 : Math.sign((a[index] ?? 0) - (b[index] ?? 0));
}

/** The newest release whose tag is on the commit that a ref names. A comment beside a pin proves nothing. */
function releaseAt(ref: string, tags: ReadonlyMap<string, string>): Version | undefined {
  const commit = tags.get(ref) ?? ref;
  return [...tags]
    .filter(([, tagged]) => tagged === commit)
    .map(([tag]) => versionNamed(tag))
    .filter((version): version is Version => version !== undefined && isExact(version))
    .sort(byAge)
    .at(-1);
}

export type Move = 'no-older' | 'older' | 'unproved';

function moveFrom(was: Version | undefined, is: Version | undefined): Move {
  if (!was || !is) return 'unproved';
  if (byAge(is, was) >= 0) return 'no-older';
  // `v1.2.0` may be the very release that `v1` stands for.
  const mayBeSame = was.every((part, index) => part === Infinity || part === is[index]);
  return mayBeSame ? 'unproved' : 'older';
}

/** Tags are asked for only where the two names do not settle it. */
export async function moveBetween(before: Pin, after: Pin, tagsOf: TagsOf | undefined): Promise<Move> {
  if (before.ref === after.ref) return 'no-older';
  const [was, is] = [versionOf(before), versionOf(after)];
  const byName = moveFrom(was, is);
  if (byName !== 'unproved' || after.repository === undefined || !tagsOf) return byName;
  const tags = await tagsOf(after.repository);
  return moveFrom(releaseAt(before.ref, tags) ?? was, releaseAt(after.ref, tags) ?? is);
}
