import { unique } from '../../../common/collections.js';
import type { Fact } from '../../../common/facts.js';
import type { Capability } from '../../../model/capabilities.js';
import { NO_ACCESS, possible } from '../../../model/clauses.js';
import { refusal } from '../../../model/config-file.js';
import type { PermissionRule } from '../../../model/engine.js';
import type { Workspace } from '../../../model/model.js';
import { liesOutside } from '../../../model/paths.js';
import { NOTHING } from '../../../patterns/language.js';
import type { Store } from '../../../patterns/store.js';
import { RULE_CAPABILITIES } from '../../../policy/dialect.js';
import { redact } from '../../../secrets/masking.js';
import { END } from '../../../syntax/edit.js';
import { type Node, texts } from '../../../syntax/node.js';
import type { Rewriter } from '../../../syntax/rewrite.js';
import type { Migration } from '../../../tools/repair/vendor-edits.js';
import type { AgentFile } from '../agents/agent-file.js';
import { v2Rules } from '../engines/v2/rules.js';
import { offeredBy, settingsOf } from '../engines/v2/tools.js';
import { selects, V3_TOOLS, withoutBuiltInPrefix } from '../engines/v3/tools.js';
import type { KiroWorkspace } from '../files/workspace.js';
import { successorsOf, toolsOf } from '../tools.js';
import { rewriterOf } from './agent-rewriter.js';
import { translate, type Translation } from './migrate-rules.js';
import { hostsIn } from './v3-patterns.js';

// Gives a V2 agent the `permissions` that V3 reads, beside its V2 fields.

interface V3Name {
  name: string;
  /** A tag, such as `read`, is V2's name for the tool too. */
  isTag: boolean;
}

/** What V3 calls each V2 spelling that it does not know. Kiro renames them only in a file that has no `permissions`. */
const V3_NAMES = new Map(
  toolsOf('v2').flatMap((tool) => {
    const [successor] = successorsOf(tool);
    if (!successor) return [];
    const isTag = successor.tags.includes(tool.name);
    const name = isTag ? tool.name : successor.name;
    return tool.spellings.filter((old) => old !== name).map((old): [string, V3Name] => [old, { name, isTag }]);
  }),
);

const v3NameOf = (entry: string) => V3_NAMES.get(withoutBuiltInPrefix(entry));

function missingToolNames(store: Store, root: Node): string[] {
  const entries = texts(root.get('tools'));
  const renamed = entries.flatMap((entry) => v3NameOf(entry) ?? []);
  const tags = renamed.filter(({ isTag }) => isTag).map(({ name }) => name);
  return unique(renamed.map(({ name }) => name)).filter((name) => {
    const others = [...entries, ...tags.filter((tag) => tag !== name)];
    return V3_TOOLS.some((tool) => selects(store, name, tool) && !others.some((other) => selects(store, other, tool)));
  });
}

/** V2 takes either spelling in a matcher. Under V3 `fs_read` matches nothing, and `fs_write` misses most edits. */
function respellMatchers(agent: Rewriter, root: Node): Fact[] {
  const matchers = (root.get('hooks')?.members ?? []).flatMap(({ items }) =>
    items.flatMap((hook) => hook.get('matcher') ?? []),
  );
  return matchers.flatMap(({ keys, text: matcher }): Fact[] => {
    const renamed = v3NameOf(matcher);
    if (!renamed) return [];
    const { name, isTag } = renamed;
    if (isTag) {
      agent.set(keys, name);
      return [{ kind: 'matcher-respelt', matcher, name }];
    }
    // V3 takes a matcher for a regex, so `grep` finds `grep_search`. No spelling of `glob` serves both engines.
    return matcher === 'glob' ? [{ kind: 'matcher-for-v2', matcher, name }] : [];
  });
}

/** The patterns whose rule V3 is reported to drop. */
const outsidePatterns = (rules: PermissionRule[]) =>
  unique(
    rules.flatMap(({ capability, match = [] }) => (capability.startsWith('fs_') ? match.filter(liesOutside) : [])),
  );

function notesOn({ store }: Workspace, root: Node, rules: PermissionRule[]): Fact[] {
  const outside = outsidePatterns(rules);
  const hosts = texts(settingsOf(root, 'web_fetch')?.get('trusted')).flatMap((regex) => hostsIn(redact(regex)));
  const fetches = rules.some(({ capability, effect }) => capability === 'web_fetch' && effect === 'allow');
  const namesAws = texts(root.get('tools')).some(
    (entry) => /aws/.test(entry) && offeredBy(store, 'aws')(entry) !== NOTHING,
  );
  return [
    ...(outside.length > 0 ? [{ kind: 'outside-apart', patterns: outside } as const] : []),
    ...(hosts.length > 0 && !fetches ? [{ kind: 'hosts-are-wider', hosts } as const] : []),
    ...(namesAws ? [{ kind: 'no-aws-tool' } as const] : []),
  ];
}

/** Undefined for a file that is no V2 agent. */
export function migrateAgent(workspace: KiroWorkspace, { id, file, outcomes }: AgentFile): Migration | undefined {
  const root = file.document?.root;
  if (file.kind !== 'jsonAgent' || root?.get('permissions')) return undefined;
  const { path } = file.source;
  const agent = outcomes.v3?.agent && rewriterOf(file);
  if (!root || !agent) {
    const reason: Fact = outcomes.v3
      ? (refusal(outcomes.v3.problems)?.reason ?? { kind: 'not-loaded' })
      : (file.unreadable ?? { kind: 'legacy-folder' });
    return { name: id, path, files: new Map(), shifts: [], notes: [], obstacle: reason };
  }

  const has = (capability: Capability) => possible(outcomes.v3?.agent?.access(capability) ?? NO_ACCESS) !== NOTHING;
  const translations = RULE_CAPABILITIES.map((capability): Translation => {
    const { rules, shifts } = translate(workspace, root, capability);
    // An allow for a tool that the agent lacks matters only to its delegates.
    return has(capability) || has('subagent')
      ? { rules, shifts }
      : { rules: rules.filter(({ effect }) => effect === 'deny'), shifts: [] };
  });
  const rules = translations.flatMap((translation) => translation.rules);
  const hasPreset =
    settingsOf(root, 'shell')?.get('autoAllowReadonly')?.value === true &&
    v2Rules(workspace.store, root, 'shell').trust.length === 0;
  for (const name of missingToolNames(workspace.store, root)) agent.set(['tools', END], name);
  const notes = [...respellMatchers(agent, root), ...notesOn(workspace, root, rules)];
  agent.set(['permissions'], { rules, ...(hasPreset && { policies: ['read-only-shell'] }) });
  const shifts = translations.flatMap((translation) => translation.shifts);
  return {
    name: id,
    path,
    files: new Map([[path, agent.text]]),
    shifts,
    notes,
    isPartial: outsidePatterns(rules).length > 0,
  };
}
