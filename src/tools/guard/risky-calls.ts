// Which recorded actions are instances of a known risk.
import { familyOf, isCapability } from '../../model/capabilities.js';
import { liesOutside, modelPath } from '../../model/paths.js';
import { type Action, resourceKind } from '../../model/resource-kinds.js';
import { type Risk, risk, type RiskName, risksOf } from '../../model/risks.js';
import { firstMember } from '../../patterns/language.js';
import type { Store } from '../../patterns/store.js';
import { MASK } from '../../secrets/masking.js';
import { baseProgram, programIn } from '../../shell/programs.js';
import { unmasked } from '../repair/masked-commands.js';

const startsLikeExample = ({ examples }: Risk, program: string) =>
  examples.some((example) => baseProgram(example.split(' ')[0]) === program);

/** The catalogue's examples name a made-up host and a few files, where a real command has its own. */
function riskOfCommand(store: Store, command: string): RiskName | undefined {
  const words = command.replace(/["']/g, '').split(/\s+/);
  const [first, ...rest] = words.slice(programIn(words).index);
  const program = baseProgram(first);
  const readsSecret = rest.some((word) => risk(store, 'readSecrets').recognises(modelPath(word)));
  if (readsSecret && startsLikeExample(risk(store, 'printSecrets'), program)) return 'printSecrets';
  const staysHere = rest.some((word) => /^(\w+:\/\/)?(localhost|127\.0\.0\.1)([:/]|$)/.test(word));
  if (!staysHere && startsLikeExample(risk(store, 'sendByCommand'), program)) return 'sendByCommand';
  // Code that is given on the command line is masked, as in `python -c ***`.
  const mayRunAnything =
    rest.includes(MASK) &&
    firstMember(unmasked(store, [program, ...rest].join(' ')), risk(store, 'anyProgram').examples);
  return mayRunAnything ? 'anyProgram' : undefined;
}

/** `isConfiguration` tells the paths from which a vendor loads agents, hooks and settings. */
export function riskOfAction(
  store: Store,
  { capability, resource }: Action,
  isConfiguration: (path: string) => boolean,
): RiskName | undefined {
  if (!isCapability(capability)) return undefined;
  const parsed = resourceKind(capability).parse(resource);
  // The catalogue counts whatever runs as root among the commands that destroy.
  if (capability === 'shell' && /^sudo (?!rm )/.test(resource)) return 'anyProgram';
  const known = risksOf(store, capability).find(({ recognises }) => recognises(parsed));
  if (known) return known.name;
  if (capability === 'shell') return riskOfCommand(store, resource);
  if (familyOf(capability) !== 'fs_write') return undefined;
  if (isConfiguration(resource)) return 'writeConfiguration';
  return liesOutside(resource) && !resource.startsWith('/tmp/') ? 'writeAnywhere' : undefined;
}
