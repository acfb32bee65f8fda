import type { Written } from '../../../common/origin.js';
import type { Capability } from '../../../model/capabilities.js';
import { originOf, unprompted } from '../../../model/clauses.js';
import { Examples } from '../../../model/examples.js';
import { shownAction } from '../../../model/resource-kinds.js';
import { anyOf, NOTHING, without } from '../../../patterns/language.js';
import type { Store } from '../../../patterns/store.js';
import { defineMessages } from '../../../rules/message.js';
import type { Fix, Hit, Scope } from '../../../rules/rule.js';
import { type Edit, joinEdits, remove } from '../../../syntax/edit.js';
import { type Node, strings, written } from '../../../syntax/node.js';
import { voidAllowlist } from '../../../rules/vendor-checked.js';
import { code, counted } from '../../../wording/quote.js';
import { labelOfSource } from '../../../wording/terms.js';
import type { AgentFile } from '../agents/agent-file.js';
import { V2_LISTS, type V2List } from '../engines/lists.js';
import { v2Rules } from '../engines/v2/rules.js';
import { settingsOf, trustedBy, V2_TOOLS } from '../engines/v2/tools.js';
import type { KiroFile } from '../files/formats.js';
import { isJudged, type KiroRule } from './kiro-rule.js';
import { mistakesIn } from './pattern-dialect.js';
import { patternEntries } from './pattern-entries.js';

const messages = defineMessages({
  voidList: ({ list, trust, resource }: { list: string; trust: Written; resource: string }) =>
    `${code(list)} has no effect: ${labelOfSource(trust)} already approves everything, such as ${code(resource)}. Take the tool out of \`allowedTools\`.`,
});

/** Once the trust is gone, the list is all that the agent has. So its broken entries are mended too, or nothing is. */
function withoutTrust(store: Store, file: KiroFile, trust: Node, capability: Capability): Fix | undefined {
  const entries = patternEntries(store, file).filter(
    (entry) => entry.engine === 'v2' && entry.capability === capability && entry.effect === 'allow',
  );
  const repairs: Edit[] = [];
  for (const entry of entries) {
    const [mistake] = mistakesIn(entry);
    if (mistake?.fix) repairs.push(mistake.fix.edit);
    else if (mistake ?? entry.error) return undefined;
  }
  if (entries.length === 0 || !V2_TOOLS[capability]?.spellings.includes(trust.text)) return undefined;
  const mending = repairs.length > 0 ? `, and mend ${counted(repairs.length, 'entry', 'entries')} of the list` : '';
  return {
    title: `Remove ${code(trust.text)} from \`allowedTools\`${mending}`,
    edit: joinEdits(file.source.text, [remove(trust), ...repairs]),
  };
}

function checkList(
  { file, outcomes }: AgentFile,
  root: Node,
  { capability, key: listKey }: V2List,
  { store, workspace }: Scope,
): Hit[] {
  const settings = settingsOf(root, capability);
  const refusal = capability === 'shell' ? settings?.get('denyByDefault') : undefined;
  const limit = [settings?.get(listKey), refusal].find((node) => node?.value === true || strings(node).length > 0);
  const entry =
    limit && strings(root.get('allowedTools')).find(({ text }) => trustedBy(store, capability)(text) !== NOTHING);
  const agent = outcomes.v2?.agent ?? outcomes.v3?.agent;
  if (!limit || !entry || !agent) return [];

  const listed = anyOf(v2Rules(store, root, capability).allows.map(({ language }) => language));
  const beyond = without(unprompted(agent.access(capability)), listed);
  const isDelegation = capability === 'subagent';
  const examples = new Examples(store, capability, isDelegation ? workspace : undefined);
  const otherAgent = isDelegation ? examples.worst(without(beyond, store.exactly(agent.id))) : undefined;
  const resource = otherAgent ?? examples.worst(beyond);
  const example = shownAction(capability, resource ?? '');
  const message = messages.voidList({ list: limit.name, trust: written(entry), resource: example.resource });
  const hit = { origin: limit, mendedAt: entry, key: capability, message };
  const isOffered = agent.access(capability).some((item) => item.decision === 'allow' && originOf(item));
  if (resource === undefined) return isOffered ? [{ ...hit, latent: true }] : [];

  return [{ ...hit, example, idle: limit.spelling, fix: withoutTrust(store, file, entry, capability) }];
}

export const kiroVoidAllowlist: KiroRule = {
  ...voidAllowlist,
  check: {
    agentFile(agent, scope) {
      const root = agent.file.document?.root;
      const applies = agent.upgraded || (isJudged(scope, 'v2') && agent.outcomes.v2?.agent);
      if (!root?.get('allowedTools') || !applies) return [];
      return V2_LISTS.filter(({ effect }) => effect === 'allow').flatMap((list) => checkList(agent, root, list, scope));
    },
  },
};
