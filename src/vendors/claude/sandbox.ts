// The sandbox around shell commands. That it also approves them is part of the shell's clauses.
import { fileOrigin } from '../../common/origin.js';
import type { Switch } from '../../model/model.js';
import type { Severity } from '../../model/severity.js';
import type { Language } from '../../patterns/language.js';
import type { Store } from '../../patterns/store.js';
import { wildcardDialect } from '../../policy/dialect.js';
import { code } from '../../wording/quote.js';
import { folderAndBelow } from '../kit/folders.js';
import type { Settings } from '../kit/settings.js';
import { anyValue, entry, flag, type FlagSpec, flagState, marker, NO_EFFECT, switchOf } from '../kit/switches.js';
import { commandDialect } from './permissions/patterns.js';
import type { Rule } from './permissions/rules.js';

const OFF = 'sandbox off';

const ENABLED: FlagSpec = {
  name: 'sandbox',
  topic: 'sandbox',
  severity: 'high',
  protects: true,
  says: ["Claude Code's sandbox is on", "Claude Code's sandbox is off"],
};

/** Each flag with its value when it is absent, and what a command may do while it is at its laxer value. */
const FLAGS: [key: string, byDefault: boolean, lax: boolean, Severity, what: string][] = [
  ['failIfUnavailable', false, false, 'medium', 'run unconfined where the sandbox cannot start'],
  ['allowUnsandboxedCommands', true, true, 'high', 'be tried again outside the sandbox'],
  ['enableWeakerNestedSandbox', false, true, 'high', 'run in the weaker sandbox for containers'],
  ['enableWeakerNetworkIsolation', false, true, 'high', "reach the system's TLS service from the sandbox"],
  ['network.allowAllUnixSockets', false, true, 'high', 'connect to any Unix socket from the sandbox'],
  ['network.allowLocalBinding', false, true, 'medium', 'listen on a local port in the sandbox'],
];

type Reader = (store: Store, text: string) => Language;

const asCommand: Reader = (store, text) => commandDialect(store, text).language;
const asName: Reader = (store, text) => wildcardDialect(store, text.toLowerCase()).language;
const asText: Reader = (store, text) => store.exactly(text);
const asPath: Reader = (store, text) => folderAndBelow(store, text.replace(/\/\*\*$/, ''));

/** Each list with whether it protects, and what a command may do with an entry that is not held back. */
const LISTS: [key: string, protects: boolean, Reader, Severity, what: string][] = [
  ['excludedCommands', false, asCommand, 'high', 'run outside the sandbox if it fits'],
  ['filesystem.allowWrite', false, asPath, 'high', 'write from the sandbox to'],
  ['filesystem.allowRead', false, asPath, 'high', 'read from the sandbox'],
  ['filesystem.denyWrite', true, asPath, 'high', 'write from the sandbox to'],
  ['filesystem.denyRead', true, asPath, 'high', 'read from the sandbox'],
  ['network.allowedDomains', false, asName, 'medium', 'reach from the sandbox'],
  ['network.deniedDomains', true, asName, 'medium', 'reach from the sandbox'],
  ['network.allowUnixSockets', false, asText, 'high', 'connect from the sandbox to'],
  ['network.allowMachLookup', false, asName, 'high', 'look up from the sandbox'],
  ['credentials.files', true, asText, 'high', 'read from the sandbox the credential'],
  ['credentials.envVars', true, asText, 'high', 'read from the sandbox the credential'],
];

const may = (what: string, isFree: boolean) => `a command of Claude Code ${isFree ? 'may' : 'may not'} ${what}`;

function listSwitches(store: Store, settings: Settings, rules: readonly Rule[]): Switch[] {
  // A rule for a domain also opens the sandbox's network, which a bare `WebFetch` does not.
  const hostsOfRules = (list: Rule['list']) =>
    rules.flatMap(({ tool, specifier = '', origin, list: own }) =>
      own === list && tool === 'WebFetch' && specifier.startsWith('domain:')
        ? { origin, spelling: specifier.slice('domain:'.length) }
        : [],
    );
  return LISTS.flatMap(([key, protects, read, severity, what]) => {
    const says = (text: string, isListed: boolean) => may(`${what} ${text}`, isListed !== protects);
    const spec = { name: key, topic: 'sandbox', protects, severity, says, coveredBy: OFF };
    const listed = settings.all(`sandbox.${key}`).flatMap(({ items }) => items);
    return [
      ...listed.map((origin) => ({ origin, spelling: origin.spelling })),
      ...(key.endsWith('Domains') ? hostsOfRules(protects ? 'deny' : 'allow') : []),
    ].map(({ origin, spelling }) =>
      entry(spelling === '*' ? { ...spec, severity: 'high' } : spec, origin, spelling, read(store, spelling)),
    );
  });
}

export function sandboxSwitches(store: Store, settings: Settings, rules: readonly Rule[]): Switch[] {
  const enabled = settings.one('sandbox.enabled');
  if (enabled?.value !== true) {
    const off = flagState(ENABLED, false);
    return [marker(OFF), ...(enabled ? [switchOf(ENABLED, enabled, off, off)] : [])];
  }
  const flags = FLAGS.map(([key, byDefault, lax, severity, what]) => {
    const node = settings.one(`sandbox.${key}`);
    const says: FlagSpec['says'] = [may(what, lax), may(what, !lax)];
    const spec = { name: key, topic: 'sandbox', severity, protects: !lax, says };
    const state = flagState(spec, node ? node.value === true : byDefault);
    return {
      ...switchOf(spec, node ?? fileOrigin(enabled.file.path), state, NO_EFFECT),
      isWritten: node !== undefined,
    };
  });
  const ports = ['httpProxyPort', 'socksProxyPort'].flatMap((key) => {
    const node = settings.one(`sandbox.network.${key}`);
    const says: FlagSpec['says'] = [
      `${code(key)} sends the sandbox's traffic to another proxy`,
      `${code(key)} is unset`,
    ];
    return node
      ? {
          ...anyValue({ name: key, topic: 'sandbox', severity: 'high', protects: true, says }, node, node.value),
          coveredBy: OFF,
        }
      : [];
  });
  return [...flag(ENABLED, enabled), ...flags, ...ports, ...listSwitches(store, settings, rules)];
}
