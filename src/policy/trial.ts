// Whether a policy file that cannot be used still says that the guard only observes.
import { withinLimits } from '../common/errors.js';
import { Tally } from '../common/limits.js';
import type { Node } from '../syntax/node.js';
import { SourceFile } from '../syntax/source-file.js';
import { parseYaml } from '../syntax/yaml.js';
import { POLICY_PATH } from './team-policy.js';

const membersNamed = (node: Node | undefined, key: string) => node?.members.filter(({ name }) => name === key) ?? [];

/** The parser reads on after most mistakes. */
const guardSectionsIn = (text: string): Node[] =>
  withinLimits(
    () => membersNamed(parseYaml(new SourceFile(POLICY_PATH, text), new Tally('runTokens')).root, 'guard'),
    () => [],
  );

function onlyObserves(section: Node): boolean {
  const modes = membersNamed(section, 'mode');
  return modes.length > 0 && modes.every(({ text }) => text === 'observe');
}

/** Any doubt, such as a second `mode` or a misspelt one, means that the guard enforces. */
export function declaresTrial(text: string): boolean {
  if (/^[^#\n]*\bmode["']?\s*:\s*["']?enforce/m.test(text)) return false;
  // An open quote hides all that follows it, so the section is read apart from the rest where its lines show it.
  const apart = text.split(/^(?=[^\s#}])/m).filter((part) => /^["']?guard["']?\s*:/.test(part));
  const sections = (apart.length > 0 ? apart : [text]).flatMap(guardSectionsIn);
  return sections.length > 0 && sections.every(onlyObserves);
}
