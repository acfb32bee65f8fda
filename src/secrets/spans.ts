export type Span = [start: number, end: number];

export const shifted = (spans: Span[], by: number): Span[] => spans.map(([start, end]) => [start + by, end + by]);

/** Where the last group that took part in a match stands, or else the whole match. The regex needs the flag `d`. */
export const spanOf = (match: RegExpExecArray): Span => match.indices?.findLast(Boolean) ?? [0, 0];

export const spansOf = (text: string, regex: RegExp): Span[] => [...text.matchAll(regex)].map(spanOf);

/** Without a mark that ends the command or the call around it. */
export const withoutClosing = (value: string): string => value.replace(value.includes('(') ? /[;,]$/ : /[;,)]$/, '');
