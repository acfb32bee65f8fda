// The actions of a call that is about to run. The shell parser and the reader of folders are loaded on demand.
import type { Store } from '../../patterns/store.js';
import { type CallAction, plainActions, type Surroundings } from './actions.js';
import { lineActions } from './line-actions.js';
import { plainEffects } from './plain-line.js';
import type { Request } from './runtime.js';

export async function actionsOf(request: Request, around: Surroundings, store: Store): Promise<CallAction[]> {
  const { disk } = around;
  if (request.capability === 'shell') {
    const effects = plainEffects(request.resource);
    if (effects) return lineActions(effects, request, disk.locate, around);
    return (await import('./command-actions.js')).commandActions(request, disk.locate, around);
  }
  if (request.reach) return (await import('./reach.js')).reachActions(request, request.reach, disk, store);
  return plainActions(request, disk.locate);
}
