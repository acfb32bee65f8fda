// The settings that decide no single action.
import type { Switch } from '../../model/model.js';
import type { Store } from '../../patterns/store.js';
import { wildcardDialect } from '../../policy/dialect.js';
import type { Node } from '../../syntax/node.js';
import { code } from '../../wording/quote.js';
import { environmentOf } from '../kit/environment.js';
import { nodeAt, Settings } from '../kit/settings.js';
import { allowList, entry, flag, type FlagSpec, stateOf, switchOf } from '../kit/switches.js';
import { DEFAULT_FEATURES } from './keys.js';
import { CODEX } from './layout.js';

const INHERITED = ['none', 'core', 'all'];

function environmentSwitches(store: Store, policy: Settings, who: string): Switch[] {
  const spec = (key: string) => ({ name: key, topic: 'sandbox', severity: 'medium' as const });
  const sees = (what: string, isSeen = true) => `a command of ${who} ${isSeen ? 'sees' : 'does not see'} ${what}`;
  const names = (glob: string) => wildcardDialect(store, glob.toUpperCase()).language;
  const inherits = (text: string) =>
    stateOf(INHERITED.indexOf(text), { text }, sees(`${text === 'core' ? 'the core' : text} of the user's variables`));
  const inherit = policy.one('inherit');
  const filter = policy.one('ignore_default_excludes');
  const secrets = 'variables that are named like secrets';
  const excluded = {
    ...spec('exclude'),
    protects: true,
    says: (name: string, isListed: boolean) => sees(name, !isListed),
  };
  const included = policy.all('include_only').filter(({ items }) => items.length > 0);
  return [
    ...(inherit && INHERITED.includes(inherit.text)
      ? [switchOf(spec('inherit'), inherit, inherits(inherit.text), inherits('all'))]
      : []),
    ...flag(
      { ...spec('ignore_default_excludes'), protects: true, says: [sees(secrets, false), sees(secrets)] },
      filter?.value === false ? filter : undefined,
    ),
    ...policy.entries('exclude').map((node) => entry(excluded, node, node.text, names(node.text))),
    ...allowList({ ...spec('include_only'), says: sees }, included, names, [
      sees('only the listed variables'),
      sees('variables that are not listed'),
    ]),
    ...environmentOf({ ...CODEX, title: who }, policy.members('set')).switches,
  ];
}

const LIMITS: [key: string, limitsWhen: boolean][] = [
  ...DEFAULT_FEATURES.split(' ').map((name): [string, boolean] => [`features.${name}`, false]),
  ['allow_login_shell', false],
  ['features.network_proxy', true],
];

/** `who` is the agent that the layer belongs to, as a sentence names it. */
export function switchesOf(store: Store, layer: Node, who: string): Switch[] {
  const whenIs = (key: string, value: unknown) => [nodeAt(layer, key)].find((node) => node?.value === value);
  const says: FlagSpec['says'] = [`${who} never asks, so only a sandbox holds it back`, `${who} can ask a person`];
  const limits = LIMITS.flatMap(([key, limitsWhen]) => {
    const is = (isOn: boolean) => `${code(key)} is ${isOn ? 'on' : 'off'} for ${who}`;
    const spec: FlagSpec = { name: key, severity: 'medium', protects: true, says: [is(limitsWhen), is(!limitsWhen)] };
    return flag(spec, whenIs(key, limitsWhen));
  });
  return [
    ...flag({ name: 'approval_policy', severity: 'high', says }, whenIs('approval_policy', 'never')),
    ...limits,
    ...environmentSwitches(store, new Settings(new Settings([layer]).all('shell_environment_policy')), who),
  ].map(({ name, coveredBy, entry: listed, ...rest }) => ({
    ...rest,
    name: `${who} ${name}`,
    coveredBy: coveredBy && `${who} ${coveredBy}`,
    entry: listed && { ...listed, list: `${who} ${listed.list}` },
  }));
}
