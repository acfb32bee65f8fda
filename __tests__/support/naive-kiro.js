// A deliberately plain model of Kiro that decides one action at a time. It shares no code with src/.
import ignore from 'ignore';
import { minimatch } from 'minimatch';

export const LADDER = { deny: 0, forcedAsk: 1, ask: 2, evaluate: 3, allow: 4 };

const escape = (text) => text.replace(/[.+?^${}()|[\]\\]/g, '\\$&');
const regexFits = (source, text) => new RegExp(`^${source}$`, 's').test(text);
const wildcardFits = (source, text) => regexFits(escape(source).replaceAll('*', '.*'), text);
const isOutside = (path) => /^(\/|~|\.\.(\/|$))/.test(path);
const absolute = (path) =>
  path === '.'
    ? '/up/work'
    : path.startsWith('../')
      ? `/up/${path.slice(3)}`
      : isOutside(path)
        ? path.replace(/^~/, '/home/me')
        : `/up/work/${path}`;

function globsetFits(glob, path) {
  const source = escape(absolute(glob)).replaceAll('/**/', '\0').replace(/\*+/g, '.*').replaceAll('\0', '/(.*/)?');
  return regexFits(`${source}(/.*)?`, absolute(path));
}

function minimatchFits(glob, path) {
  if (path === '.') return glob === '**';
  const subject = isOutside(path) ? absolute(path) : path;
  if (isOutside(path) && glob.startsWith('./')) return false;
  const pattern = glob.replace(/^~/, '/home/me').replace(/^\.\//, '');
  if (isOutside(path) && !/^(\/|\*\*)/.test(pattern)) return false;
  return minimatch(subject, pattern, { dot: true }) || (!glob.includes('*') && subject.startsWith(`${pattern}/`));
}

const TOOLS = { shell: 'shell', fs_read: 'read', fs_write: 'write' };

function byLists(agent, capability, resource) {
  const tool = TOOLS[capability];
  const settings = agent.toolsSettings?.[tool] ?? {};
  const [fits, allowed = [], denied = []] =
    tool === 'shell'
      ? [regexFits, settings.allowedCommands, settings.deniedCommands]
      : [globsetFits, settings.allowedPaths, settings.deniedPaths];
  if (denied.some((pattern) => fits(pattern, resource))) return 'deny';
  if (agent.allowedTools?.includes(tool) || allowed.some((pattern) => fits(pattern, resource))) return 'allow';
  if (tool === 'read' && !isOutside(resource)) return 'allow';
  return settings.denyByDefault ? 'deny' : 'ask';
}

function byRules(rules, capability, resource) {
  const fits = capability === 'shell' ? wildcardFits : minimatchFits;
  const matches = (pattern) =>
    fits(pattern, resource) ||
    (capability === 'shell' && pattern.replace(/\*+/g, '*') === `${resource} *` && !resource.includes('*'));
  const effects = rules
    .filter(
      (rule) =>
        rule.capability === capability ||
        rule.capability === 'all' ||
        (rule.capability === 'filesystem' && capability !== 'shell'),
    )
    .filter(({ match = [] }) => match.every((pattern) => pattern === '*') || match.some(matches))
    .filter(({ exclude = [] }) => !exclude.some((pattern) => fits(pattern, resource)))
    .map(({ effect }) => (effect === 'ask' ? 'forcedAsk' : effect));
  if (capability === 'fs_read' && !isOutside(resource)) effects.push('allow');
  return ['deny', 'forcedAsk', 'allow', 'evaluate'].find((effect) => effects.includes(effect)) ?? 'ask';
}

function protectedWrite(path) {
  if (/^(~\/)?\.kiro\/settings(\/|$)/.test(path) || (!isOutside(path) && /(^|\/)\.kiroignore$/.test(path)))
    return 'deny';
  const asks = /^(\.git|\.vscode)\/|^(~\/)?\.kiro\/(agents|hooks|workflows|powers)(\/|$)/.test(path);
  return asks || (!isOutside(path) && path.endsWith('.code-workspace')) ? 'forcedAsk' : 'allow';
}

export function decideAgent(agent, engine, capability, resource) {
  if (!agent.tools.includes(TOOLS[capability]) && !agent.tools.includes('*')) return 'deny';
  if (engine === 'v2') return byLists(agent, capability, resource);
  const decision = agent.permissions
    ? byRules(agent.permissions.rules, capability, resource)
    : byLists(agent, capability, resource);
  const ceiling = capability === 'fs_write' ? protectedWrite(resource) : 'allow';
  return LADDER[ceiling] < LADDER[decision] ? ceiling : decision;
}

export const DEFAULT_AGENT = { tools: ['*'] };

export const decidePermissionsFile = (rules, capability, resource) =>
  decideAgent({ tools: ['*'], permissions: { rules } }, 'v3', capability, resource);

export function ignoredBy(lines) {
  const oracle = ignore({ ignorecase: false }).add(lines);
  return (path) => path !== '.' && !isOutside(path) && oracle.ignores(path);
}
