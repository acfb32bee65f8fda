// What an MCP tool does, as far as its name says.

export type ToolEffect = 'destroys' | 'runs' | 'writes';
type Meaning = ToolEffect | 'reads';

const meanings = (table: Partial<Record<Meaning, string>>) =>
  new Map(
    Object.entries(table).flatMap(([meaning, words]) => words.split(' ').map((word) => [word, meaning as Meaning])),
  );

const VERBS = meanings({
  reads: 'get list read search find describe show view fetch check preview explain validate analyze',
  destroys:
    'delete drop destroy remove purge wipe erase truncate terminate revoke push publish merge deploy reset kill',
  runs: 'execute exec eval evaluate invoke spawn',
  writes:
    'write create update edit modify insert upsert put patch append replace move rename add save upload apply ' +
    'send reply submit approve grant',
});

/** These may be nouns, as in `workflow_run_list`. They count at the start of a name, or in one with no verb. */
const VERBS_OR_NOUNS = meanings({
  runs: 'run query call trigger dispatch sql shell bash powershell terminal',
  writes: 'set post commit transfer',
});

/** In a name with no verb that acts, these show that it only looks, as in `run_status`. */
const ONLY_LOOKED_AT = /^(docs?|documentation|knowledge|status|logs?|history|info|schema)$/;

/** `query_meeting_notes` is a search, while `query` and `query_database` take a statement. */
const SEARCH = /\bquery (?!db\b|database|table|sql|graph|raw)/;

const wordsOf = (tool: string) =>
  tool
    .replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3 $2$4')
    .toLowerCase()
    .split(/[^a-z]+/);

function meaningOf(words: string[]): Meaning | undefined {
  const verb = words.map((word) => VERBS.get(word)).find(Boolean);
  if (verb && verb !== 'reads') return verb;
  if (words.some((word) => ONLY_LOOKED_AT.test(word))) return 'reads';
  const isSearch = SEARCH.test(words.join(' '));
  const candidates = (verb ? words.slice(0, 1) : words).filter((word) => word !== 'query' || !isSearch);
  return candidates.map((word) => VERBS_OR_NOUNS.get(word)).find(Boolean);
}

/** Goes by the first verb, in any case style: `deleteIssue` destroys, and `get_merge_request` only reads. */
export function effectByName(tool: string): ToolEffect | undefined {
  const deeds = wordsOf(tool)
    .join(' ')
    .split(/ (?:and|or) /);
  const found = deeds.map((deed) => meaningOf(deed.split(' ')));
  return (['destroys', 'runs', 'writes'] as const).find((effect) => found.includes(effect));
}

/** The same for `server/tool`. */
export const effectOfCall = (resource: string): ToolEffect | undefined =>
  effectByName(resource.replace(/^[^/]*\//, ''));
