// The clauses that a setup's rules state about one capability, before the mode and the built-in lists have their say.
import { unique } from '../../../common/collections.js';
import { type Clause, clause, type Decision, type Listed } from '../../../model/clauses.js';
import type { Dialect } from '../../../patterns/compile.js';
import { type Language, not, NOTHING } from '../../../patterns/language.js';
import type { Store } from '../../../patterns/store.js';
import { wildcardDialect } from '../../../policy/dialect.js';
import { type Governed, offeredTools, reachOf, TOOLS } from './offer.js';
import { commandDialect, domainDialect, negatedPaths, pathsOf, serverTools, skillDialect } from './patterns.js';
import { type List, mainFieldValue, namesTool, type Rule } from './rules.js';
import { modeOf, type Setup } from './setup.js';

const DIALECTS: Partial<Record<Governed, Dialect>> = {
  shell: commandDialect,
  web_fetch: domainDialect,
  subagent: wildcardDialect,
  skill: skillDialect,
};

/** What becomes of a prompt that no allow rule lifts. */
export const promptIn = (setup: Setup): Decision => (modeOf(setup)?.name === 'dontAsk' ? 'deny' : 'forcedAsk');

export class Ruled {
  /** The tools that no bare deny removes, and those among them that no bare ask holds back. */
  readonly live: string[];
  readonly #unasked: string[];

  /** `offered` are the capability's tools that the agent has. */
  constructor(
    readonly store: Store,
    readonly setup: Setup,
    private readonly capability: Governed,
    private readonly offered: readonly string[],
  ) {
    this.live = offered.filter((tool) => this.#bareRules('deny', tool).length === 0);
    this.#unasked = this.live.filter((tool) => this.#bareRules('ask', tool).length === 0);
  }

  get #isOfFiles(): boolean {
    return this.capability === 'fs_read' || this.capability === 'fs_write';
  }

  /** The names under which rules with a specifier are written, such as `Edit` for all that write. */
  #familyNames(list: List): readonly string[] {
    if (this.capability !== 'shell') return TOOLS[this.capability].slice(0, 1);
    if (this.offered.join() === 'PowerShell') return ['PowerShell'];
    // An allow for either shell approves the command, while most sessions have only Bash to restrict.
    return list === 'allow' && this.offered.includes('PowerShell') ? ['Bash', 'PowerShell'] : ['Bash'];
  }

  /** The rules about every use of a tool. It is not known that a bare `Edit` or `Read` restricts its like. */
  #bareRules(list: List, tool: string): Rule[] {
    const family = list === 'allow' || this.capability === 'shell' ? this.#familyNames(list) : [];
    const names = [tool, ...family];
    return this.setup.rules.filter(
      (rule) =>
        rule.list === list && rule.specifier === undefined && names.some((name) => namesTool(this.store, rule, name)),
    );
  }

  #named(rule: Rule): Language {
    const { store, capability } = this;
    if (capability === 'mcp') return serverTools(store, rule, rule.list !== 'allow');
    if (rule.specifier === undefined || mainFieldValue(rule) !== undefined) return NOTHING;
    if (this.#isOfFiles) return pathsOf(store, rule);
    return DIALECTS[capability]?.(store, rule.specifier).language ?? NOTHING;
  }

  /** What the same skill takes away from its grant to some tools. */
  #withheld({ unless = [] }: Rule, tools: readonly string[]): Listed[] {
    const isServers = this.capability === 'mcp';
    const removed = unless.filter(({ specifier }) => specifier === undefined);
    const beyond = () => not(reachOf(this.store, offeredTools({ listed: undefined, removed }, tools)));
    return unless.flatMap((rule) => {
      if (!isServers && !tools.includes(rule.tool)) return [];
      return { language: isServers || !removed.includes(rule) ? this.#named(rule) : beyond(), origin: rule.origin };
    });
  }

  #clauseOf(rule: Rule, match: Language, exceptions: Listed[]): Clause {
    return clause(rule.list === 'ask' ? promptIn(this.setup) : rule.list, match, rule.origin, exceptions);
  }

  /** The rules of a list that name some resources. `names` are the tools under which they are written. */
  withPattern(list: List, names = this.#familyNames(list)): Clause[] {
    const rules = this.setup.rules.filter(
      (rule) => rule.list === list && (this.capability === 'mcp' || names.includes(rule.tool)),
    );
    const mayNegate = this.#isOfFiles && rules.some(({ specifier }) => specifier?.startsWith('!'));
    return rules.flatMap((rule, index) => {
      const match = this.#named(rule);
      if (match === NOTHING) return [];
      const negated = mayNegate ? negatedPaths(this.store, rule, rules.slice(index + 1)) : [];
      return this.#clauseOf(rule, match, [...negated, ...this.#withheld(rule, this.offered)]);
    });
  }

  /** The rules of a list about whole tools. A restriction holds only where no other tool can do the same. */
  bare(list: List): Clause[] {
    const tools = list === 'allow' ? this.#unasked : this.offered;
    const elsewhere = reachOf(this.store, list === 'deny' ? this.live : this.#unasked);
    return unique(tools.flatMap((tool) => this.#bareRules(list, tool))).map((rule) => {
      const named = tools.filter((tool) => this.#bareRules(list, tool).includes(rule));
      const match = list === 'allow' ? reachOf(this.store, named) : not(elsewhere);
      return this.#clauseOf(rule, match, this.#withheld(rule, named));
    });
  }

  all(list: List): Clause[] {
    return [...this.bare(list), ...this.withPattern(list)];
  }
}
