import { redactTokens } from '../secrets/masking.js';

/** JSON that is also safe to print in a terminal or a runner's log. It parses to the same value, but for tokens. */
export function toJson(value: unknown): string {
  const escape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, (_, item: unknown) => (typeof item === 'string' ? redactTokens(item) : item), 2).replace(
    /[\x7f-\x9f\u200b-\u200f\u2028-\u202e\u2060-\u2069]|#(?=#\[)/g,
    escape,
  );
}
