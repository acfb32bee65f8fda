import { type Capability, familyOf } from '../../../model/capabilities.js';
import { type Agent, agentsIn } from '../../../model/model.js';
import { lineAndColumn, type Written } from '../../../common/origin.js';
import type { Store } from '../../../patterns/store.js';
import { plainWildcard } from '../../../patterns/to-wildcards.js';
import { END } from '../../../syntax/edit.js';
import { type Node, texts } from '../../../syntax/node.js';
import type { Rewriter } from '../../../syntax/rewrite.js';
import type { AddedGrants, GrantList, Grants } from '../../../tools/repair/vendor-edits.js';
import { V2_LISTS } from '../engines/v2/rules.js';
import { settingsOf, trustedBy, V2_TOOLS } from '../engines/v2/tools.js';
import { v2Pattern } from '../engines/v2/write.js';
import { meansEverything } from '../../../policy/dialect.js';
import type { KiroWorkspace } from '../files/workspace.js';
import { rewriterOf } from './agent-rewriter.js';
import { V3Patterns } from './v3-patterns.js';

// The places in an agent's file that allow things: V3's `permissions`, V2's lists, or both.

interface WritableList extends GrantList {
  add(file: Rewriter, added: AddedGrants): void;
}

/** A rule whose `match` is empty covers everything, so a rule goes with its last pattern. */
function nodesToRemove(root: Node, dropped: readonly Written[]): Node[] {
  const places = new Set(dropped.map(lineAndColumn));
  const isDropped = (node: Node) => places.has(lineAndColumn(node));
  const inRules = (root.get('permissions')?.get('rules')?.items ?? []).flatMap((rule) => {
    const match = rule.get('match');
    const isWhole = meansEverything(texts(match))
      ? isDropped(match?.items[0] ?? match ?? rule)
      : match?.items.every(isDropped);
    return isWhole ? [rule] : (match?.items.filter(isDropped) ?? []);
  });
  const entries = [
    root.get('allowedTools'),
    root.get('toolsSettings'),
    root.get('mcpServers'),
    root.get('permissions')?.get('policies'),
  ]
    .flatMap((node) => node?.descendants() ?? [])
    .filter((node) => typeof node.value !== 'object' && isDropped(node));
  return [...inRules, ...entries].sort((a, b) => b.start - a.start);
}

function v3List(store: Store, agent: Agent): WritableList {
  return {
    agent,
    languageOf: (capability, match) => new V3Patterns(store, capability).languageOf([plainWildcard(match)]),
    add(file, { capability, effect, patterns }) {
      const wildcards = patterns.map(plainWildcard);
      for (const rule of new V3Patterns(store, capability).rules(effect, wildcards))
        file.set(['permissions', 'rules', END], rule);
    },
  };
}

/** The entry that says a V3 pattern under V2, and the keys of its list. */
function v2Entry(
  store: Store,
  root: Node,
  capability: Capability,
  pattern: string,
  effect: 'allow' | 'deny' = 'allow',
) {
  const [lists, tool] = [V2_LISTS[capability], V2_TOOLS[capability]];
  if (!lists || !tool) {
    const entry = capability === 'mcp' ? `@${pattern}` : (tool?.spellings[0] ?? '');
    return { keys: ['allowedTools'], entry, language: trustedBy(store, capability)(entry) };
  }
  const entry = v2Pattern(capability, pattern);
  const block = settingsOf(root, capability)?.name ?? tool.spellings[0] ?? '';
  return { keys: ['toolsSettings', block, lists[effect] ?? ''], entry, language: lists.dialect(store, entry).language };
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

export function grantsInFiles({ store, agentFiles, rosters }: KiroWorkspace, id: string): Grants[] {
  const inForce = agentsIn({ rosters });
  return agentFiles.flatMap(({ id: own, file, outcomes, upgraded }): Grants[] => {
    const [v2, v3] = [outcomes.v2?.agent, outcomes.v3?.agent];
    const root = file.document?.root;
    const rewriter = own === id && inForce.some((agent) => agent === v2 || agent === v3) ? rewriterOf(file) : undefined;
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
          for (const { keys, value } of nodesToRemove(root, dropped))
            // For AWS, the setting is on unless it says otherwise.
            if (value === true && keys.at(-1) === 'autoAllowReadonly') rewriter.set(keys, false);
            else rewriter.delete(keys);
          return rewriter.text;
        },
      },
    ];
  });
}
