// What VS Code approves in a terminal, and what it always asks about, before any setting.
const words = (text: string) => text.split(/\s+/);

/** A setting with the same key replaces one of these. */
export const DEFAULT_PREFIXES = new Map([
  ...[
    ...words(`basename cat cd cmp column cut date df dir dirname du echo file find findstr grep head ls nl od pwd
      readlink realpath rg sed sleep sort stat tail tr tree wc which`),
    'npm ci',
  ].map((name) => [name, true] as const),
  ...words(`chmod chown curl dd del erase eval iex Invoke-Expression Invoke-RestMethod Invoke-WebRequest irm iwr jq kill
    ps rd Remove-Item ri rm rmdir Set-Acl Set-ItemProperty sp spps Stop-Process taskkill top wget xargs`).map(
    (name) => [name, false] as const,
  ),
]);

const GIT = String.raw`( +(-C +[^ ]+|--no-pager))* +`;

/** Each is a program and a regex for what follows it, up to the end of a word. */
type Usage = [program: string, rest: string];

export const APPROVED_USAGES: Usage[] = [
  ['git', `${GIT}(branch|diff|log|ls-files|show|status)`],
  ['docker', ' +(diff|events|images|info|inspect|logs|port|ps|search|stats|top|version)'],
  ['docker', ' +compose +(config|events|images|logs|ls|port|ps|top|version)'],
  ['npm', ' +(explain|info|list|ls|outdated|search|show|view|why|config +(get|list)|pkg +get)'],
  ['pnpm', ' +(licenses|list|ls|outdated|why|install +--frozen-lockfile)'],
  ['yarn', ' +(info|licenses|list|outdated|why|install +--frozen-lockfile)'],
];

export const ASKED_USAGES: Usage[] = [
  ['git', `${GIT}(branch.* -([dDmM]|-delete|-force)|(log|show).* --output)`],
  ['date', '.* (-s|--set)'],
  ['find', '.* -(delete|exec|execdir|fls|fprint|fprintf|ok|okdir)'],
  ['rg', '.* --(hostname-bin|pre)'],
  ['sed', '.*( (-[a-zA-Z]*[ef][a-zA-Z]*|--expression|--file)|s/.*/.*/[ew][a-z]*)'],
  ['sort', '.* -o'],
  ['tree', '.* -o'],
];
