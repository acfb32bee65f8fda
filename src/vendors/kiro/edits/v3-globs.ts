import { displayPath, modelPath } from '../../../model/paths.js';
import { unique } from '../../../common/collections.js';
import { expandBraces } from '../../../patterns/glob.js';

// V2's path patterns in V3's dialect. Under V2 a `*` crosses folders, and a pattern covers all below it.

const MOST_GLOBS = 16;

/** Each way in which V3 writes one segment, whose stars may each cross a folder or not. */
function waysOfSegment(segment: string, isLast: boolean): string[] {
  if (segment === '**' || (isLast && /^\*+$/.test(segment))) return ['**'];
  const [first = '', ...rest] = segment.split(/\*+/);
  return rest.reduce(
    (starts, piece) =>
      starts
        .flatMap((start) => {
          if (piece === '') return [isLast ? `${start}*` : `${start}*/**`];
          return start === '' ? [`**/*${piece}`] : [`${start}*${piece}`, `${start}*/**/*${piece}`];
        })
        .slice(0, MOST_GLOBS),
    [first],
  );
}

function waysOfGlob(glob: string): string[] {
  const ways = glob
    .split('/')
    .map((segment, at, all) => waysOfSegment(segment, at === all.length - 1))
    .reduce((starts, ends) => starts.flatMap((start) => ends.map((end) => `${start}/${end}`)).slice(0, MOST_GLOBS));
  return ways
    .map((way) => way.replace(/(\*\*\/)+\*\*/g, '**'))
    .flatMap((way) => (/[*?[]/.test(way) && !way.endsWith('**') ? [way, `${way}/**`] : way));
}

/** With no `./`, a leading `**` would also reach outside the workspace. */
function anchored(glob: string): string {
  if (glob === '.') return './**';
  return glob.startsWith('**') ? `./${glob}` : glob;
}

/** Guesses, the closest first. The later ones take in ever more, for a deny that the first does not cover. */
export function guessGlobs(source: string): string[][] {
  const path = displayPath(modelPath(source.replace(/^\$\{?HOME\b\}?/, '~').replace(/^\$\{?PWD\b\}?/, '.')));
  const globsOf = (text: string) =>
    unique(
      expandBraces(text, MOST_GLOBS * 4)
        .flatMap(waysOfGlob)
        .map(anchored),
    );
  const loose = globsOf(path.replace(/\?|\[[!^][^\]]*\]|\\.|[()]|\$\{?\w+\}?/g, '*'));
  const folder = path.replace(/[^/]*[*?[{\\($].*/s, '');
  return [
    globsOf(path),
    loose,
    // An absolute pattern may match inside the workspace too.
    loose.map((glob) => glob.replace(/^\/(?=\*\*)/, '')),
    [anchored(`${folder}**`)],
  ];
}
