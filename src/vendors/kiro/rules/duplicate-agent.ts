import type { Fact } from '../../../common/facts.js';
import type { Hit } from '../../../rules/lint.js';
import type { KiroLint } from './kiro-lint.js';

const stemOf = (path: string) => path.replace(/\.\w+$/, '');

export const duplicateAgent: KiroLint = {
  id: 'duplicate-agent',
  agentFile: ({ outcomes, id }, { workspace }) =>
    workspace.rosters.flatMap(({ engine, agents }): Hit[] => {
      const [own, winner] = [
        Object.values(outcomes).find(({ agent }) => agent?.engine === engine)?.agent,
        agents.get(id),
      ];
      if (!own || !winner || own === winner) return [];
      // A JSON and a Markdown file side by side usually serve one engine each, on purpose.
      const isTwin = stemOf(own.path) === stemOf(winner.path);
      const fact: Fact = { kind: 'shared-id', id, winner: winner.path, engine: engine.name, isTwin };
      return [{ origin: own.origin, level: isTwin ? 'notice' : 'warning', fact }];
    }),
};
