import { groupBy, memoizeWeakly } from '../../../common/collections.js';
import { lineAndColumn, type Written } from '../../../common/origin.js';
import type { Agent } from '../../../model/agent.js';
import { type Capability, familyOf } from '../../../model/capabilities.js';
import type { Store } from '../../../patterns/store.js';
import { plainWildcard } from '../../../patterns/to-wildcards.js';
import { meansEverything } from '../../../policy/dialect.js';
import { END } from '../../../syntax/edit.js';
import { type Node, texts } from '../../../syntax/node.js';
import type { Rewriter } from '../../../syntax/rewrite.js';
import type { AddedGrants, GrantList, Grants } from '../../../tools/repair/vendor-edits.js';
import { keysOfSetting, RULES_KEYS, v2ListOf, v2SpellingOf, v3PresetsOf, v3RulesOf } from '../engines/lists.js';
import { trustedBy } from '../engines/v2/tools.js';
import { v2Pattern } from '../engines/v2/write.js';
import type { KiroWorkspace } from '../files/workspace.js';
import { rewriterOf } from './agent-rewriter.js';
import { removeEntries } from './remove-entries.js';
import { V3Patterns } from './v3-patterns.js';

// The places in an agent's file that allow things: V3's `permissions`, V2's lists, or both.

interface WritableList extends GrantList {
  add(file: Rewriter, added: AddedGrants): void;
}

/** The nodes that some clauses were lowered from. */
function nodesOf(root: Node, sources: readonly Written[]): Node[] {
  const places = new Set(sources.map(lineAndColumn));
  const isSource = (node: Node) => places.has(lineAndColumn(node));
  const inRules = v3RulesOf(root).flatMap((rule) => {
    const match = rule.get('match');
    // A rule that covers everything is one clause, however it says so.
    if (meansEverything(texts(match))) return isSource(match?.items[0] ?? match ?? rule) ? [rule] : [];
    return match?.items.filter(isSource) ?? [];
  });
  const elsewhere = [root.get('allowedTools'), root.get('toolsSettings'), root.get('mcpServers'), v3PresetsOf(root)]
    .flatMap((node) => node?.descendants() ?? [])
    .filter((node) => typeof node.value !== 'object' && isSource(node));
  return [...inRules, ...elsewhere];
}

/** For AWS this setting is on unless it says otherwise, so it is turned off rather than removed. */
const isReadOnlySwitch = ({ key, value }: Node) => key === 'autoAllowReadonly' && value === true;

function v3List(store: Store, agent: Agent): WritableList {
  return {
    agent,
    languageOf: (capability, match) => new V3Patterns(store, capability).languageOf([plainWildcard(match)]),
    add(file, { capability, effect, patterns }) {
      const wildcards = patterns.map(plainWildcard);
      for (const rule of new V3Patterns(store, capability).rules(effect, wildcards))
        file.set([...RULES_KEYS, END], rule);
    },
  };
}

/** A pattern of the policy's dialect as an entry for V2, with the keys of its list. */
function v2Entry(store: Store, root: Node, capability: Capability, pattern: string, effect = 'allow') {
  const list = v2ListOf(capability, effect);
  if (!list) {
    const entry = capability === 'mcp' ? `@${pattern}` : v2SpellingOf(capability);
    return { keys: ['allowedTools'], entry, language: trustedBy(store, capability)(entry) };
  }
  const entry = v2Pattern(capability, pattern);
  return { keys: keysOfSetting(root, capability, list.key), entry, language: list.dialect(store, entry).language };
}

function v2List(store: Store, root: Node, agent: Agent): WritableList {
  return {
    agent,
    languageOf: (capability, pattern) => v2Entry(store, root, capability, pattern).language,
    add(file, { capability, effect, patterns }) {
      // V2 reads the workspace whatever its lists say.
      for (const pattern of patterns.filter((item) => item !== './**' || familyOf(capability) !== 'fs_read')) {
        const { keys, entry } = v2Entry(store, root, capability, pattern, effect);
        file.set([...keys, END], entry);
      }
    },
  };
}

const filesById = memoizeWeakly(({ agentFiles }: KiroWorkspace) => groupBy(agentFiles, ({ id }) => id));

export function grantsInFiles(workspace: KiroWorkspace, id: string): Grants[] {
  const { store, rosters } = workspace;
  const inForce = rosters.flatMap(({ agents }) => agents.get(id) ?? []);
  return (filesById(workspace).get(id) ?? []).flatMap(({ file, outcomes, upgraded }): Grants[] => {
    const [v2, v3] = [outcomes.v2?.agent, outcomes.v3?.agent];
    const root = file.document?.root;
    const rewriter = inForce.some((agent) => agent === v2 || agent === v3) ? rewriterOf(file) : undefined;
    if (!root || !rewriter) return [];
    const inV2Form = v2 ?? (upgraded ? v3 : undefined);
    const lists = [
      ...(v3 && !upgraded ? [v3List(store, v3)] : []),
      ...(inV2Form ? [v2List(store, root, inV2Form)] : []),
    ];
    return [
      {
        path: file.source.path,
        lists,
        rewrite(dropped, added) {
          // Additions go to the ends of lists, so they move nothing, and no list is empty on the way.
          for (const addition of added) lists.find((list) => list === addition.list)?.add(rewriter, addition);
          const nodes = nodesOf(root, dropped);
          for (const { keys } of nodes.filter(isReadOnlySwitch)) rewriter.set(keys, false);
          removeEntries(
            rewriter,
            nodes.filter((node) => !isReadOnlySwitch(node)),
          );
          return rewriter.text;
        },
      },
    ];
  });
}
