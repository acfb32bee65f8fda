import { RANK } from '../../../model/clauses.js';
import { anyOf, EVERYTHING, NOTHING } from '../../../patterns/language.js';
import { defineMessages } from '../../../rules/message.js';
import type { Hit, Rule, Scope } from '../../../rules/rule.js';
import { deadRule } from '../../../rules/vendor-checked.js';
import { code } from '../../../wording/quote.js';
import { domainDialect, pathsOf } from '../permissions/patterns.js';
import { mainFieldValue, type Rule as Permission, testsField } from '../permissions/rules.js';
import { capabilityOfTool, TOOL_NAMES } from '../tools.js';
import { entriesIn, type Entry, hitOfEntry, mending } from './entries.js';

const CAUSES = {
  malformed: 'a rule is `Tool` or `Tool(specifier)`, with nothing after the bracket',
  'takes-no-path': 'only `Edit` and `Read` take a path',
  'main-field': "a rule cannot name a tool's main field",
  'no-domain': '`WebFetch` takes only `domain:` and a host',
  'glob-in-allow': 'an allow must spell out its tool, or its server as in `mcp__server__*`',
  'takes-nothing': 'this tool takes no specifier',
};

interface Fault {
  cause: keyof typeof CAUSES;
  rewritten?: string | undefined;
}

const messages = defineMessages({
  neverMatches({ pattern, cause, rewritten, isMoot }: Fault & { pattern: string; isMoot: boolean }) {
    const advice = rewritten === undefined ? '' : ` Write ${code(rewritten)}.`;
    return `${code(pattern)} never matches: ${CAUSES[cause]}.${isMoot ? ' Another rule does its work, so remove it.' : advice}`;
  },
});

function faultOfMalformed(text: string): Fault | undefined {
  // JSON has no comments, so people put headings into the lists.
  if (/^\s*(#|\/\/|[-=_]{2}|$)/.test(text)) return undefined;
  const [, tool, inner, tail] = /^(\w+) ?\((.*)\)(:?\*| \*|)$/.exec(text) ?? [];
  if (tool !== undefined) return { cause: 'malformed', rewritten: `${tool}(${inner ?? ''}${tail ?? ''})` };
  if (/^[A-Z]\w+:\*$/.test(text)) return { cause: 'malformed', rewritten: text.slice(0, -2) };
  const isCommand = /^[a-z][\w.-]* [^()]*$/.test(text);
  return { cause: 'malformed', rewritten: isCommand ? `Bash(${text}${text.endsWith('*') ? '' : ' *'})` : undefined };
}

const pathToolFor = (tool: string) => ({ fs_write: 'Edit', fs_read: 'Read' })[capabilityOfTool(tool) as string];

function faultOf(rule: Permission, { store }: Scope): Fault | undefined {
  const { list, tool, specifier } = rule;
  if (list === 'allow' && tool.includes('*') && !/^mcp__[^*]+?__/.test(tool)) return { cause: 'glob-in-allow' };
  if (!specifier || testsField(rule)) return undefined;
  const value = mainFieldValue(rule);
  const pathTool = pathToolFor(tool);
  if (value !== undefined && TOOL_NAMES.includes(tool))
    return { cause: 'main-field', rewritten: `${pathTool ?? tool}(${value})` };
  if (pathTool !== undefined && pathTool !== tool)
    return { cause: 'takes-no-path', rewritten: `${pathTool}(${specifier})` };
  if (tool === 'WebFetch' && domainDialect(store, specifier).language === NOTHING) {
    const host = /^(?:domain:|url:)?(?:https?:\/\/)?([\w*-]+(\.[\w*-]+)+)(\/\**)?$/.exec(specifier)?.[1];
    return { cause: 'no-domain', rewritten: host && `WebFetch(domain:${host})` };
  }
  return tool === 'WebSearch' || tool.startsWith('mcp__') ? { cause: 'takes-nothing' } : undefined;
}

/** Whether other rules cover the paths, as where `Edit(x)` stands beside `Write(x)`. A Read deny stops writes too. */
function isCovered(rule: Permission, { store, workspace }: Scope): boolean {
  const isAsStrong = ({ list }: Permission) =>
    rule.list === 'allow' ? list === 'allow' : RANK[list] <= RANK[rule.list];
  const others = workspace.files
    .filter(({ kind, source }) => kind === 'settings' || source.path === rule.origin.position.path)
    .flatMap(entriesIn)
    .flatMap((entry) => (entry.rule && isAsStrong(entry.rule) ? entry.rule : []))
    .filter(({ tool, list }) => tool === pathToolFor(rule.tool) || (tool === 'Read' && list === 'deny'));
  const covered = others.map((other) => (other.specifier === undefined ? EVERYTHING : pathsOf(store, other, [])));
  return store.solver.covers(anyOf(covered), pathsOf(store, rule, []));
}

function checkEntry(entry: Entry, scope: Scope): Hit[] {
  const { rule, text, list } = entry;
  const fault = rule ? faultOf(rule, scope) : faultOfMalformed(text);
  if (!fault) return [];
  const isMoot = rule !== undefined && fault.cause === 'takes-no-path' && isCovered(rule, scope);
  const hit = hitOfEntry(entry, messages.neverMatches({ ...fault, pattern: text, isMoot }));
  if (isMoot) return [{ ...hit, level: 'notice' }];
  return [{ ...hit, level: list === 'allow' ? 'warning' : 'error', fix: mending(entry, fault.rewritten) }];
}

export const claudeDeadRule: Rule = {
  ...deadRule,
  check: { file: (file, scope) => entriesIn(file).flatMap((entry) => checkEntry(entry, scope)) },
};
