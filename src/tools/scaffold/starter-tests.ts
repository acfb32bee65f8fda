import { unique } from '../../common/collections.js';
import { ALL_CAPABILITIES } from '../../model/capabilities.js';
import type { Workspace } from '../../model/model.js';
import { agentIdOf } from '../../model/vendor-ids.js';
import type { TestSpec } from './blueprint.js';
import { generateTests } from './generate-tests.js';

/**
 * For each vendor's main agent, a test that it never does unasked what it cannot do unasked today. It is headless, so
 * that it still passes once a prompt becomes a deny.
 */
export function starterTests(workspaces: readonly Workspace[]): TestSpec[] {
  const mainAgents = new Set(workspaces.map(({ vendor }) => agentIdOf(vendor.id)));
  return [...generateTests(workspaces, (id) => mainAgents.has(id))].flatMap(({ agent, deny, ask }) => {
    const held = ALL_CAPABILITIES.map(
      (capability) => [capability, unique([...(deny?.[capability] ?? []), ...(ask?.[capability] ?? [])])] as const,
    ).filter(([, actions]) => actions.length > 0);
    return held.length > 0 ? { agent, headless: true, deny: Object.fromEntries(held) } : [];
  });
}
