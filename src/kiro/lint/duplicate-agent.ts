import { code } from '../../core/common/text.js';
import type { Hit, Lint } from '../../rules/lint.js';

const stemOf = (path: string) => path.replace(/\.\w+$/, '');

export const duplicateAgent: Lint = {
  id: 'duplicate-agent',
  level: 'warning',
  summary: 'Two files have one id, so Kiro uses only one of them.',
  agentFile: ({ outcomes, id }, { workspace }) =>
    workspace.rosters.flatMap(({ engine, agents }): Hit[] => {
      const [own, winner] = [outcomes[engine as 'v2' | 'v3']?.agent, agents.get(id)];
      if (!own || !winner || own === winner) return [];
      // A JSON and a Markdown file side by side usually serve one engine each, on purpose.
      const isTwin = stemOf(own.path) === stemOf(winner.path);
      const message = `${code(winner.path)} also has the id ${code(id)}, and the ${engine} engine uses that file instead of this one.`;
      return [
        {
          origin: own.origin,
          level: isTwin ? 'notice' : 'warning',
          message: `${message} ${isTwin ? 'Keep their limits in step.' : 'Give each its own `name`.'}`,
        },
      ];
    }),
};
