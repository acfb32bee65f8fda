// From a setup to decisions: deny, then ask, then allow, then the mode.
import type { Source } from '../../../common/origin.js';
import type { Capability } from '../../../model/capabilities.js';
import { type Clause, clause, type Clauses, type Decision, NO_RULE } from '../../../model/clauses.js';
import { insideWorkspace, outsideWorkspace } from '../../../model/paths.js';
import type { Dialect } from '../../../patterns/compile.js';
import { anyOf, EVERYTHING, type Language, not, NOTHING, without } from '../../../patterns/language.js';
import type { Store } from '../../../patterns/store.js';
import { wildcardDialect } from '../../../policy/dialect.js';
import { written } from '../../../syntax/node.js';
import { because } from '../../kit/note.js';
import * as builtIn from './built-in.js';
import { commandDialect, domainDialect, folderAndBelow, pathsOf, serverTools, skillDialect } from './patterns.js';
import { type List, mainFieldValue, namesTool, type Rule, type RuleText } from './rules.js';
import type { Mode, Setup } from './setup.js';

/** The tools through which each capability is used. Rules with a specifier name the first. */
export const TOOLS = {
  shell: ['Bash', 'Monitor', 'PowerShell'],
  fs_write: ['Edit', 'Write', 'NotebookEdit'],
  fs_read: ['Read', 'Grep', 'LSP'],
  web_fetch: ['WebFetch'],
  web_search: ['WebSearch'],
  subagent: ['Agent'],
  skill: ['Skill'],
  mcp: [],
} as const satisfies Partial<Record<Capability, readonly string[]>>;

export type Governed = keyof typeof TOOLS;

export const GOVERNED = Object.keys(TOOLS) as Governed[];

const DIALECTS: Partial<Record<Governed, Dialect>> = {
  shell: commandDialect,
  web_fetch: domainDialect,
  subagent: wildcardDialect,
  skill: skillDialect,
};

/** What some tools of one capability can act on. */
export function reachOf(store: Store, tools: readonly string[]): Language {
  if (tools.length === 0) return NOTHING;
  return tools.every((tool) => tool === 'NotebookEdit') ? builtIn.notebooks(store) : EVERYTHING;
}

/** What a mode decides where the default mode asks because no rule fits. */
const UNRULED: Partial<Record<Mode['name'], Decision>> = {
  auto: 'evaluate',
  dontAsk: 'deny',
  bypassPermissions: 'allow',
};

const REASONS = {
  readOnly: because('Claude Code runs read-only commands without asking.'),
  critical: because('No rule approves the removal of the working folder, the home folder or a top-level one.'),
  inside: because('Claude Code reads the workspace without asking.'),
  protects: because('Claude Code protects this path, and no allow rule lifts that.'),
  delegates: because('Claude Code starts a subagent without asking.'),
};

/** The clauses of one capability, for an agent that has some of its tools. */
class Lowering {
  /** The tools that no bare deny removes, and those among them that no bare ask holds back. */
  readonly #live: string[];
  readonly #unasked: string[];

  constructor(
    private readonly store: Store,
    private readonly setup: Setup,
    private readonly capability: Governed,
    private readonly offered: readonly string[],
  ) {
    const isFreeOf = (list: List) => (tool: string) => this.#bare(list, tool).length === 0;
    this.#live = offered.filter(isFreeOf('deny'));
    this.#unasked = this.#live.filter(isFreeOf('ask'));
  }

  /** The tools whose rules with a specifier count. */
  #ruledTools(list: List): readonly string[] {
    const { shell } = this.setup;
    if (this.capability !== 'shell') return TOOLS[this.capability].slice(0, 1);
    return shell ? [shell] : ['Bash', ...(list === 'allow' ? ['PowerShell'] : [])];
  }

  /** The rules about every use of a tool. */
  #bare(list: List, tool: string): Rule[] {
    const { store, setup, capability } = this;
    const isOfFamily = capability === 'shell' || setup.hasToolFamilies === true;
    const isOtherShell = capability === 'shell' && (tool === 'PowerShell') !== (setup.shell === 'PowerShell');
    const names = [...(isOtherShell ? [] : [tool]), ...(isOfFamily ? this.#ruledTools(list) : [])];
    return setup.rules.filter(
      (rule) =>
        rule.list === list && rule.specifier === undefined && names.some((name) => namesTool(store, rule, name)),
    );
  }

  #named(rule: Rule, later: readonly Rule[]): Language {
    const { store, capability } = this;
    if (capability === 'mcp') return serverTools(store, rule, rule.list !== 'allow');
    if (rule.specifier === undefined) return EVERYTHING;
    if (mainFieldValue(rule) !== undefined) return NOTHING;
    if (capability === 'fs_read' || capability === 'fs_write') return pathsOf(store, rule, later);
    return DIALECTS[capability]?.(store, rule.specifier).language ?? NOTHING;
  }

  #clauseOf(rule: Rule, match: Language): Clause {
    const isAlike = ({ tool }: RuleText) => this.capability === 'mcp' || tool === rule.tool;
    const taken = (rule.unless ?? []).filter(isAlike).map((other) => this.#named({ ...rule, ...other }, []));
    const item = clause(rule.list === 'ask' ? this.#prompt() : rule.list, match, rule.origin);
    return taken.length > 0 ? { ...item, language: without(match, anyOf(taken)) } : item;
  }

  #withSpecifier(list: List, tools = this.#ruledTools(list)): Clause[] {
    const rules = this.setup.rules.filter(
      (rule) =>
        rule.list === list &&
        (this.capability === 'mcp' || (rule.specifier !== undefined && tools.includes(rule.tool))),
    );
    const mayNegate = rules.some(({ specifier }) => specifier?.startsWith('!'));
    return rules
      .map((rule, index) => this.#clauseOf(rule, this.#named(rule, mayNegate ? rules.slice(index + 1) : [])))
      .filter(({ match }) => match !== NOTHING);
  }

  /** A bare restriction holds only where none of the `remaining` tools can do the same. */
  #restrictions(list: List, remaining: string[]): Clause[] {
    const beyond = not(reachOf(this.store, remaining));
    const bare = beyond === NOTHING ? [] : new Set(this.offered.flatMap((tool) => this.#bare(list, tool)));
    return [...[...bare].map((rule) => this.#clauseOf(rule, beyond)), ...this.#withSpecifier(list)];
  }

  #bareAllows(): Clause[] {
    const toolsOf = (rule: Rule) => this.#unasked.filter((tool) => this.#bare('allow', tool).includes(rule));
    const rules = new Set(this.#unasked.flatMap((tool) => this.#bare('allow', tool)));
    return [...rules].map((rule) => this.#clauseOf(rule, reachOf(this.store, toolsOf(rule))));
  }

  #prompt(): Decision {
    return this.setup.mode?.name === 'dontAsk' ? 'deny' : 'forcedAsk';
  }

  /** What the mode makes of resources for which the default mode would ask. */
  #byMode(match: Language, otherwise: Decision, source: Source): Clause {
    const { mode } = this.setup;
    const decision = mode && UNRULED[mode.name];
    return mode && decision ? clause(decision, match, mode.origin) : clause(otherwise, match, source);
  }

  #folders(): Clause[] {
    return this.setup.folders.map(({ path, origin }) => clause('allow', folderAndBelow(this.store, path), origin));
  }

  #blocked(capability: 'fs_read' | 'fs_write'): Clause[] {
    const origin = this.setup.blocks[capability];
    const folders = this.setup.folders.map(({ path, origin }) => ({
      language: folderAndBelow(this.store, path),
      origin,
    }));
    return origin ? [clause('deny', outsideWorkspace(this.store), origin, folders)] : [];
  }

  #acceptsEdits(): Mode | undefined {
    const { mode } = this.setup;
    return mode?.name === 'acceptEdits' || mode?.name === 'auto' ? mode : undefined;
  }

  #shell(denies: Clause[], asks: Clause[]): Clause[] {
    const { store, setup } = this;
    const [allows, mode] = [this.#withSpecifier('allow'), this.#acceptsEdits()];
    const isExact = ({ source }: Clause) => source.kind !== 'built-in' && !source.pattern?.includes('*');
    const excluded = setup.sandbox?.excluded.map((entry) => ({
      language: commandDialect(store, entry.text).language,
      origin: written(entry),
    }));
    // The sandbox approves past a bare ask, and past no other.
    const isBare = ({ match }: Clause) => match === EVERYTHING;
    const wildcards = allows.filter((item) => !isExact(item));
    const sandboxed = setup.sandbox ? [clause('allow', EVERYTHING, setup.sandbox.origin, excluded)] : [];
    return [
      ...denies,
      ...asks.filter((item) => !isBare(item)),
      clause(this.#prompt(), builtIn.criticalRemovals(store), REASONS.critical),
      ...(asks.some(isBare) ? [...sandboxed, ...asks.filter(isBare)] : []),
      clause('allow', builtIn.readOnlyCommands(store), REASONS.readOnly),
      ...this.#bareAllows(),
      ...allows.filter(isExact),
      ...wildcards.map((item) => ({
        ...item,
        language: without(item.language, builtIn.commandsThatStartOthers(store)),
      })),
      ...(mode ? [clause('allow', builtIn.fileCommands(store), mode.origin)] : []),
      ...(asks.some(isBare) ? [] : sandboxed),
    ];
  }

  #write(denies: Clause[], asks: Clause[]): Clause[] {
    const { store } = this;
    const mode = this.#acceptsEdits();
    const spared = this.#live.includes('NotebookEdit') ? builtIn.notebooks(store) : NOTHING;
    const inside = [clause('allow', insideWorkspace(store), mode?.origin ?? REASONS.inside), ...this.#folders()];
    return [
      ...denies,
      ...this.#withSpecifier('deny', ['Read']).map((item) => ({ ...item, language: without(item.language, spared) })),
      ...this.#blocked('fs_write'),
      ...asks,
      this.#byMode(anyOf([builtIn.protectedPaths(store), builtIn.ownFolder(store)]), 'forcedAsk', REASONS.protects),
      ...this.#bareAllows(),
      ...this.#withSpecifier('allow'),
      ...(mode ? inside : []),
    ];
  }

  #ruled(): Clause[] {
    const [denies, asks] = [this.#restrictions('deny', this.#live), this.#restrictions('ask', this.#unasked)];
    const allows = () => [...this.#bareAllows(), ...this.#withSpecifier('allow')];
    switch (this.capability) {
      case 'shell':
        return this.#shell(denies, asks);
      case 'fs_write':
        return this.#write(denies, asks);
      case 'fs_read': {
        const inside = clause('allow', insideWorkspace(this.store), REASONS.inside);
        return [...denies, ...this.#blocked('fs_read'), ...asks, inside, ...this.#folders(), ...allows()];
      }
      case 'subagent':
        return [...denies, ...asks, clause('allow', EVERYTHING, REASONS.delegates)];
      default:
        return [...denies, ...asks, ...allows()];
    }
  }

  clauses(): Clauses {
    const rest = this.#byMode(EVERYTHING, NO_RULE.decision, NO_RULE.source);
    return rest.decision === NO_RULE.decision ? this.#ruled() : [...this.#ruled(), rest];
  }
}

/** `offered` are the capability's tools that the agent has. */
export const clausesOf = (store: Store, setup: Setup, capability: Governed, offered: readonly string[]): Clauses =>
  new Lowering(store, setup, capability, offered).clauses();
