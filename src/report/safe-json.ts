import { redactName, redactTokens } from '../secrets/masking.js';

/** The fields that hold the name of an agent, a hook or a server, or a list of such names. */
const NAME_FIELDS = new Set(['name', 'agent', 'agents', 'starts', 'delegates', 'reachedBy', 'chain', 'through']);

function withoutSecrets(key: string, item: unknown): unknown {
  if (!NAME_FIELDS.has(key)) return typeof item === 'string' ? redactTokens(item) : item;
  const shown = (name: unknown) => (typeof name === 'string' ? redactName(name) : name);
  return Array.isArray(item) ? item.map(shown) : shown(item);
}

/** JSON that is also safe to print in a terminal or a runner's log. It parses to the same value, but for secrets. */
export function toJson(value: unknown): string {
  const escape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, withoutSecrets, 2).replace(
    /[\x7f-\x9f\u200b-\u200f\u2028-\u202e\u2060-\u2069]|#(?=#\[)/g,
    escape,
  );
}
