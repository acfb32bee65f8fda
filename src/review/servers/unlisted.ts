import { digest } from '../../common/digest.js';
import { programKey } from '../../compare/commands.js';
import { essenceOf } from '../../compare/upkeep.js';
import { entryText, type ServerEntry } from '../../policy/servers/entry.js';
import { entriesFitting } from '../../policy/servers/fit.js';
import { isObstacle } from '../../policy/servers/form.js';
import { entryFor } from '../../policy/servers/suggest.js';
import type { FindUnlisted } from '../../rules/rule.js';

export const unlistedAmong =
  (approved: readonly ServerEntry[]): FindUnlisted =>
  (server) => {
    if (entriesFitting(approved, server).length > 0) return undefined;
    const wanted = entryFor(server);
    return {
      key: digest(programKey(essenceOf(server))),
      remedy: isObstacle(wanted) ? { kind: 'server-obstacle', ...wanted } : entryText(wanted),
    };
  };
