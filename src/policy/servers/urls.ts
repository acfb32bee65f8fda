// The URLs of remote servers, and an entry's globs for them. Only a spelling that every client reads alike is taken.

export interface Address {
  scheme: string;
  labels: string[];
  /** With its colon. Empty for the scheme's own. */
  port: string;
  segments: string[];
  /** With its question mark. */
  query: string;
}

const ADDRESS = /^(https?):\/\/([\w*-]+(?:\.[\w*-]+)*|\[::1\])(:\d{1,5})?((?:\/[\w.~:@+,=*-]*)*)(\?[!"$-~]*)?$/i;
const USUAL_PORT: Record<string, string> = { http: ':80', https: ':443' };

function parse(text: string): Address | undefined {
  const [, written, host, port = '', path = '', query = ''] = ADDRESS.exec(text) ?? [];
  if (written === undefined || host === undefined) return undefined;
  const [scheme, segments] = [written.toLowerCase(), path.slice(1).split('/')];
  if (segments.some((segment) => /^\.+$/.test(segment))) return undefined;
  const labels = host.toLowerCase().split('.');
  return { scheme, labels, port: port === USUAL_PORT[scheme] ? '' : port, segments, query };
}

/** Undefined for a URL with a user, a fragment, or before its query a variable, an escape or `..`. */
export const addressIn = (url: string): Address | undefined => (/^[^?]*\*/.test(url) ? undefined : parse(url));

const isOpenEnded = ({ segments }: Address) => segments.at(-1) === '**';
const fixedSegmentsOf = (glob: Address) => (isOpenEnded(glob) ? glob.segments.slice(0, -1) : glob.segments);

/** `*` stands once in a name and never in the last two of a host. `**` ends a glob. */
export function globIn(url: string): Address | undefined {
  const glob = parse(url);
  const isValid =
    glob &&
    [...glob.labels, ...fixedSegmentsOf(glob)].every((name) => name.split('*').length <= 2) &&
    !glob.labels.slice(-2).join().includes('*') &&
    !(isOpenEnded(glob) && glob.query !== '');
  return isValid ? glob : undefined;
}

function coversName(pattern: string, name: string): boolean {
  const [start = '', end] = pattern.split('*');
  return end === undefined ? pattern === name : name.startsWith(start) && name.slice(start.length).endsWith(end);
}

const coversNames = (patterns: string[], names: string[]) =>
  patterns.length === names.length && patterns.every((pattern, at) => coversName(pattern, names[at] ?? ''));

/** With no variable, so that it hands over nothing of the machine's. */
const PLAIN_QUERY = /^[\w?&=.,:/~+@-]*$/;

/** Whether a glob stands for an address, or for all that another glob does. */
export function coversAddress(glob: Address, inner: Address): boolean {
  if (glob.scheme !== inner.scheme || glob.port !== inner.port || !coversNames(glob.labels, inner.labels)) return false;
  const [fixed, names] = [fixedSegmentsOf(glob), fixedSegmentsOf(inner)];
  return isOpenEnded(glob)
    ? coversNames(fixed, names.slice(0, fixed.length)) && PLAIN_QUERY.test(inner.query)
    : !isOpenEnded(inner) && coversNames(fixed, names) && glob.query === inner.query;
}
