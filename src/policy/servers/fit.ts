// Whether a server fits an entry, and whether a list approves all that an entry does.
import { canonical } from '../../common/digest.js';
import type { Launch } from '../../model/launch.js';
import type { RegistryName } from '../../shell/programs.js';
import { alternativesOf, registryOf, type ServerEntry } from './entry.js';
import { formOf, isObstacle, type PackageForm, type ServerForm } from './form.js';
import { allowsSettings, coversSettings } from './settings.js';
import { type Address, coversAddress, globIn } from './urls.js';
import { hasRange, hasVersion } from './versions.js';

/** PyPI takes `DB_mcp` and `db-mcp` for one name. */
const normalName = (registry: RegistryName, name: string) =>
  registry === 'python' ? name.toLowerCase().replace(/[-_.]+/g, '-') : name;

const keyOfCommand = ({ registry, name, options, args }: Omit<PackageForm, 'version'>) =>
  canonical([registry, normalName(registry, name), options, args]);

const keyOfEntry = (entry: ServerEntry) =>
  keyOfCommand({ options: [], args: [], ...entry, registry: registryOf(entry), name: entry.package ?? '' });

/** The package or the address, whatever it is started with. */
export const identityOf = ({ source }: ServerForm): string =>
  'url' in source
    ? canonical([source.address.labels, source.address.port])
    : canonical([source.registry, normalName(source.registry, source.name)]);

function hasAddress({ url }: ServerEntry, address: Address | undefined): boolean {
  const glob = globIn(url ?? '');
  return glob !== undefined && address !== undefined && coversAddress(glob, address);
}

const hasScopes = ({ scopes = [] }: ServerEntry, asked: string[] = []) =>
  // With no scope named, a client asks for its defaults, which may be more.
  asked.every((scope) => scopes.includes(scope)) && (asked.length > 0 || scopes.length === 0);

function fits(entry: ServerEntry, { source, variables, headers, scopes }: ServerForm): boolean {
  const isSame =
    'url' in source
      ? hasAddress(entry, source.address)
      : keyOfEntry(entry) === keyOfCommand(source) && hasVersion(source.registry, entry.versions, source.version);
  return (
    isSame &&
    allowsSettings('env', entry.env, variables) &&
    allowsSettings('headers', entry.headers, headers) &&
    hasScopes(entry, scopes)
  );
}

export function entriesFitting<T extends ServerEntry>(entries: readonly T[], server: Launch): T[] {
  const form = formOf(server);
  return isObstacle(form) ? [] : entries.filter((entry) => fits(entry, form));
}

/** Whether each server that fits `inner` is proved to fit one of the entries. */
export function coversEntry(entries: readonly ServerEntry[], inner: ServerEntry): boolean {
  const alike = entries.filter(
    (outer) =>
      coversSettings('env', outer.env, inner.env) &&
      coversSettings('headers', outer.headers, inner.headers) &&
      hasScopes(outer, inner.scopes),
  );
  const { url, versions } = inner;
  if (url !== undefined) return alike.some((outer) => hasAddress(outer, globIn(url)));
  const ofPackage = alike.filter((outer) => keyOfEntry(outer) === keyOfEntry(inner));
  return (versions === undefined ? [undefined] : alternativesOf(versions)).every((range) =>
    ofPackage.some((outer) => hasRange(registryOf(inner), outer.versions, range)),
  );
}
