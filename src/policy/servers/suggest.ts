// The entry that would approve a server. It holds no secret.
import { unique } from '../../common/collections.js';
import type { Launch } from '../../model/launch.js';
import { hiddenSpans, redactName, redactWords } from '../../secrets/masking.js';
import { mergeEntries, type ServerEntry } from './entry.js';
import { formOf, type Handed, isObstacle, type Obstacle, type PackageForm } from './form.js';
import { allowsSettings, inOneSpelling, isFixedText, nameAllows, type SettingKind } from './settings.js';
import { type Address, coversAddress, globIn } from './urls.js';

const unlessEmpty = (key: keyof ServerEntry, items: string[]): ServerEntry =>
  items.length > 0 ? { [key]: items } : {};

/** A switch, or one reference with no default. Any other value may be a secret. */
const SHOWN_VALUE = /^(true|false|((Bearer|Basic|[Tt]oken) )?(\$\{(input:)?[\w-]+\}|\$\{\{ *\w+\.\w+ *\}\}))$/;

/** The value is required wherever it can be shown and says more than the name does. */
function itemFor(kind: SettingKind, setting: Handed): string {
  const value = inOneSpelling(setting.value);
  const isOwnVariable = kind === 'env' && !isFixedText(value) && nameAllows(kind, setting);
  const isRequired = SHOWN_VALUE.test(value) && !isOwnVariable && !setting.staysOutside;
  return isRequired ? `${setting.name}=${value}` : setting.name;
}

function listFor(kind: SettingKind, settings: Handed[]): ServerEntry | Obstacle {
  const isListable = (setting: Handed) =>
    /^[\w.-]+$/.test(setting.name) && allowsSettings(kind, [itemFor(kind, setting)], [setting]);
  const odd = settings.find((setting) => !isListable(setting));
  if (odd) return { why: 'setting', name: odd.name };
  return unlessEmpty(kind, unique(settings.map((setting) => itemFor(kind, setting))).sort());
}

function entryOfPackage({ registry, name, version, options, args }: PackageForm): ServerEntry | Obstacle {
  const words = [...options, name, ...args];
  if (redactWords(words).some((word, at) => word !== words[at]) || redactName(version) !== version)
    return { why: 'secret' };
  return {
    package: name,
    ...(registry !== 'npm' && { registry }),
    versions: version,
    ...unlessEmpty('options', options),
    ...unlessEmpty('args', args),
  };
}

/** `**` stands for the URL from the part that may be a secret. */
function entryOfUrl(url: string, address: Address): ServerEntry | Obstacle {
  const starts = hiddenSpans(url).map(([start]) => start);
  if (starts.length === 0) return { url };
  const shown = url.slice(0, Math.min(...starts));
  const open = `${shown.includes('?') ? shown.replace(/\/?\?.*/, '') : shown.replace(/\/[^/]*$/, '')}/**`;
  const glob = globIn(open);
  return glob && coversAddress(glob, address) ? { url: open } : { why: 'secret' };
}

/** The narrowest entry that a server fits, or what stands in the way of one. */
export function entryFor(server: Launch): ServerEntry | Obstacle {
  const form = formOf(server);
  if (isObstacle(form)) return form;
  const { source, variables, headers, scopes } = form;
  const parts = [
    'url' in source ? entryOfUrl(source.url, source.address) : entryOfPackage(source),
    listFor('env', variables),
    listFor('headers', headers),
    unlessEmpty('scopes', scopes),
  ];
  const names = [...variables, ...headers].map(({ name, value }) => (SHOWN_VALUE.test(value) ? [name, value] : [name]));
  if ([...names.flat(), ...scopes].flatMap((text) => text.split(' ')).some((word) => redactName(word) !== word))
    return { why: 'secret' };
  return parts.find(isObstacle) ?? (Object.assign({}, ...parts) as ServerEntry);
}

/** A list that approves those of the servers which can be approved. `mergeEntries` joins several such lists. */
export const entriesFor = (servers: readonly Launch[]): ServerEntry[] =>
  mergeEntries(servers.map(entryFor).flatMap((item) => (isObstacle(item) ? [] : item)));
