import { canonical } from '../../../common/digest.js';
import { noOptions, type PlacedStart } from '../../../reach/starter.js';
import { inCheckout, unknownValue } from '../../../shell/unknowns.js';
import type { Node } from '../../../syntax/node.js';
import type { KiroFile } from '../files/formats.js';
import { KIRO } from '../files/layout.js';
import { isTemplate } from '../files/workflow-includes.js';

/** The steps of a Kiro workflow that name an agent, or hand a prompt to the default one. */
export function startsInKiroWorkflow({ loaded, source }: KiroFile, root: string): PlacedStart[] {
  const startsAgent = (node: Node) => node.get('agent')?.text ?? (typeof node.key === 'number' && node.get('prompt'));
  return (loaded?.descendants().filter(startsAgent) ?? []).map((step) => {
    const agent = step.get('agent');
    const isChosenLater = isTemplate(agent?.text ?? '');
    return {
      vendor: KIRO,
      options: {
        ...noOptions(),
        engine: 'v3',
        agent: isChosenLater ? unknownValue(agent?.text) : agent?.text,
        unresolved: isChosenLater ? [canonical([agent?.text, loaded?.get('inputs')?.value])] : [],
      },
      origin: agent ?? step,
      chain: [source.path],
      folders: [inCheckout(root)],
      doubt: { kind: 'run-word', text: `agent: ${agent?.text ?? ''}` },
      place: { kind: 'step', workflow: source.path, step: step.first('id', 'name')?.spelling ?? step.name },
    };
  });
}
