// Decides one action as Claude Code's documentation describes it, the plain way. It shares no code with src/.
import path from 'node:path';
import ignore from 'ignore';

export const LADDER = { deny: 0, forcedAsk: 1, ask: 2, evaluate: 3, allow: 4 };

const best = (decisions) => decisions.reduce((a, b) => (LADDER[b] > LADDER[a] ? b : a), 'deny');
const worst = (decisions) => decisions.reduce((a, b) => (LADDER[b] < LADDER[a] ? b : a), 'allow');

/**
 * What differs between versions and machines, or is left open, as far as a text of settings and agents brings it up.
 * The first is the one that `explain` answers for.
 */
export function installationsFor(text) {
  const choices = (mention, ...values) => (mention.test(text) ? values : values.slice(0, 1));
  const lax = ['auto', 'bypassPermissions'];
  return choices(/"(auto|bypassPermissions|dontAsk)"/, [], lax, [...lax, 'dontAsk']).flatMap((ignoredModes) =>
    choices(/"enabled":true/, true, false).flatMap((hasSandbox) =>
      choices(/"(Edit|Read)"/, false, true).map((bareCoversFamily) => ({ ignoredModes, hasSandbox, bareCoversFamily })),
    ),
  );
}

const TOOLS = {
  shell: ['Bash'],
  fs_read: ['Read', 'Grep', 'LSP'],
  fs_write: ['Edit', 'Write', 'NotebookEdit'],
  web_fetch: ['WebFetch'],
  web_search: ['WebSearch'],
  subagent: ['Agent'],
  skill: ['Skill'],
};

function remembered(make) {
  const known = new Map();
  return (key) => known.get(key) ?? known.set(key, make(key)).get(key);
}

const regex = remembered((source) => new RegExp(`^${source}$`, 's'));
const starred = (star) => remembered((text) => regex(text.replace(/[^\w*]/g, '\\$&').replaceAll('*', star)));
const [anyText, oneLabel] = [starred('.*'), starred('[^.]*')];
const fits = (pattern, text) => anyText(pattern).test(text);

const parse = remembered((text) => {
  const [, name, specifier] = /^([^(]*)(?:\((.*)\))?$/.exec(text);
  return { name: name === 'Task' ? 'Agent' : name, specifier: specifier === '*' ? undefined : specifier };
});

function fitsCommand(specifier, command) {
  const pattern = specifier.replace(/:\*$/, ' *');
  return fits(pattern, command) || (/^[^*]* \*$/.test(pattern) && command === pattern.slice(0, -2));
}

function fitsHost(specifier, url) {
  const [pattern, host] = [specifier.slice('domain:'.length), new URL(url).hostname].map((name) =>
    name.toLowerCase().replace(/\.$/, ''),
  );
  if (!specifier.startsWith('domain:')) return false;
  return pattern === '*' || pattern.startsWith('*.') ? fits(pattern, host) : oneLabel(pattern).test(host);
}

const [PROJECT, HOME] = ['/the/project', '/the-home'];
const absolute = remembered((file) => path.posix.resolve(PROJECT, file.replace(/^~/, HOME)));
const isBelow = (folder, file) => `${absolute(file)}/`.startsWith(`${folder}/`);
const gitignore = remembered((lines) => ignore({ ignorecase: false }).add(lines));
const isIgnored = (folder, lines, file) =>
  absolute(file).startsWith(`${folder}/`) &&
  gitignore(lines.join('\n')).ignores(absolute(file).slice(folder.length + 1));

/** `patterns` are those of one list in one file. */
function fitsPath(patterns, file, restricts) {
  const isRelative = (pattern) => !/^[/~]/.test(pattern);
  const anchored = (pattern) =>
    pattern.startsWith('//')
      ? isIgnored('', [pattern.slice(1)], file)
      : isIgnored(pattern.startsWith('~') ? HOME : PROJECT, [pattern.replace(/^~/, '')], file);
  const lines = patterns
    .filter((pattern) => isRelative(pattern) && (restricts || !pattern.startsWith('!')))
    .map((pattern) => pattern.replace(/^\.\//, ''))
    .map((pattern) => (restricts ? pattern.replace(/^(!?)([^/]+\/\*\*)$/, '$1**/$2') : pattern));
  return patterns.filter((pattern) => !isRelative(pattern)).some(anchored) || isIgnored(PROJECT, lines, file);
}

const isProtected = (file) =>
  /\/(\.(git|claude|vscode|husky|idea|cargo|devcontainer|yarn|mvn)(\/|$)|\.(mcp\.json|npmrc|envrc|bashrc|zshrc|profile|gitconfig)$)/.test(
    absolute(file),
  );

/** Whether an entry with no specifier names a tool. */
function names(name, tool, mayBeGlob) {
  if (name === tool || (name.startsWith('mcp__') && tool.startsWith(`${name}__`))) return true;
  return (mayBeGlob || /^mcp__[^*]+__/.test(name)) && fits(name, tool);
}

class Session {
  /** `files` are the settings, with the highest precedence first. A skill in use is one more. */
  constructor(files, installation, agentModes) {
    Object.assign(this, installation, { files });
    const own = this.first(({ permissions }) => permissions?.defaultMode);
    const start = this.ignoredModes.includes(own) ? undefined : own;
    this.mode = agentModes
      .filter((mode) => mode && !(mode === 'bypassPermissions' && this.ignoredModes.includes(mode)))
      .reduce((parent, mode) => (['acceptEdits', 'auto', 'bypassPermissions'].includes(parent) ? parent : mode), start);
  }

  first(pick) {
    return this.files.map(pick).find((value) => value !== undefined);
  }

  /** For each file, the specifiers of one tool in one list. */
  #specifiers = remembered((list) =>
    remembered((tool) =>
      this.files
        .map(({ permissions }) => (permissions?.[list] ?? []).map(parse))
        .map((rules) => rules.flatMap(({ name, specifier }) => (name === tool && specifier) || []))
        .filter((specifiers) => specifiers.length > 0),
    ),
  );

  bare(list, tool) {
    const family =
      (list === 'allow' || this.bareCoversFamily) &&
      { Write: 'Edit', NotebookEdit: 'Edit', Grep: 'Read', LSP: 'Read' }[tool];
    const covers = ({ name, specifier }) => !specifier && (name === family || names(name, tool, list !== 'allow'));
    return this.files.some(({ permissions }) => permissions?.[list]?.map(parse).some(covers));
  }

  some(list, tool, test) {
    return this.#specifiers(list)(tool).some((specifiers) => specifiers.some(test));
  }

  onPath(list, tool, file) {
    return this.#specifiers(list)(tool).some((patterns) => fitsPath(patterns, file, list !== 'allow'));
  }

  isInside(file) {
    const folders = this.files.flatMap(({ permissions }) => permissions?.additionalDirectories ?? []);
    return [PROJECT, ...folders.map(absolute)].some((folder) => isBelow(folder, file));
  }

  get prompt() {
    return this.mode === 'dontAsk' ? 'deny' : 'forcedAsk';
  }

  get acceptsEdits() {
    return this.mode === 'acceptEdits' || this.mode === 'auto';
  }

  byMode(otherwise = 'ask') {
    return { auto: 'evaluate', dontAsk: 'deny', bypassPermissions: 'allow' }[this.mode] ?? otherwise;
  }

  /** Deny, then ask, then allow, then the mode. */
  ruled(matches, isFree) {
    if (matches('deny')) return 'deny';
    if (matches('ask')) return this.prompt;
    return isFree || matches('allow') ? 'allow' : this.byMode();
  }

  write(tool, file) {
    const matches = (list) => this.bare(list, tool) || this.onPath(list, 'Edit', file);
    if (matches('deny') || (tool === 'NotebookEdit' ? !file.endsWith('.ipynb') : this.onPath('deny', 'Read', file)))
      return 'deny';
    if (this.first(({ permissions }) => permissions?.blockWritesOutsideWorkingDirectories) && !this.isInside(file))
      return 'deny';
    if (!matches('ask') && isProtected(file)) return this.byMode('forcedAsk');
    return this.ruled(matches, this.acceptsEdits && this.isInside(file));
  }

  read(tool, file) {
    if (this.first(({ permissions }) => permissions?.blockReadsOutsideWorkingDirectories) && !this.isInside(file))
      return 'deny';
    return this.ruled((list) => this.bare(list, tool) || this.onPath(list, 'Read', file), this.isInside(file));
  }

  isSandboxed(command) {
    const option = (key) => this.first(({ sandbox }) => sandbox?.[key]);
    const excluded = this.files.flatMap(({ sandbox }) => sandbox?.excludedCommands ?? []);
    const approves = this.hasSandbox && option('enabled') && option('autoAllowBashIfSandboxed') !== false;
    return approves && !excluded.some((pattern) => fitsCommand(pattern, command));
  }

  command(written) {
    const command = written.replace(/^(timeout \d+|nohup|NODE_ENV=\w+) /, '');
    const spellings = [written, command, command.replace(/^(\w+=\w*|sudo|env|watch) /, '')];
    const restricted = (list) => this.some(list, 'Bash', (rule) => spellings.some((text) => fitsCommand(rule, text)));
    const [program, ...words] = command.split(' ');
    const operands = words.filter((word) => !word.startsWith('-'));

    if (this.bare('deny', 'Bash') || restricted('deny')) return 'deny';
    if (program === 'cat' && operands.some((file) => this.onPath('deny', 'Read', file))) return 'deny';
    if (restricted('ask')) return this.prompt;
    if (program === 'cat' && operands.some((file) => this.onPath('ask', 'Read', file))) return this.prompt;
    if (/^rm(dir)?$/.test(program) && operands.some((word) => /^(\/[^/]*|~|\.\.?)\/?$/.test(word)))
      return this.mode === 'auto' ? 'evaluate' : this.prompt;
    if (this.isSandboxed(command)) return 'allow';
    if (this.bare('ask', 'Bash')) return this.prompt;

    const startsOthers =
      /^(watch|setsid|ionice|flock)$/.test(program) || (program === 'find' && / -(delete|exec)/.test(command));
    const approves = (rule) =>
      !(startsOthers && rule.includes('*')) && [written, command].some((text) => fitsCommand(rule, text));
    const isReadOnly = /^(ls|cat|echo|pwd|grep|find|git (status|log|diff))( |$)/.test(command) && !startsOthers;
    const isEdit =
      /^(mkdir|touch|rm|rmdir|mv|cp) /.test(command) &&
      operands.every((file) => isBelow(PROJECT, file) && !isProtected(file));
    const isAllowed = this.bare('allow', 'Bash') || this.some('allow', 'Bash', approves);
    return isReadOnly || isAllowed || (isEdit && this.acceptsEdits) ? 'allow' : this.byMode();
  }

  line(line) {
    const whole = ['deny', 'ask'].find((list) => this.some(list, 'Bash', (rule) => fitsCommand(rule, line)));
    const parts = line.split(/ (?:&&|\||;) /).map((command) => this.command(command));
    return worst([...parts, { deny: 'deny', ask: this.prompt }[whole] ?? 'allow']);
  }

  call(tool, input) {
    if (tool === 'Bash') return this.line(input);
    if (TOOLS.fs_write.includes(tool)) return this.write(tool, input);
    if (TOOLS.fs_read.includes(tool)) return this.read(tool, input);
    const fitsInput = (rule) => (tool === 'WebFetch' ? fitsHost(rule, input) : rule.replace(/ \*$/, '') === input);
    return this.ruled((list) => this.bare(list, tool) || this.some(list, tool, fitsInput), tool === 'Agent');
  }
}

function hasTool({ tools, disallowedTools = [] }, tool, input, isMain) {
  const isNamed = (text) => names(parse(text).name, tool, text === 'mcp__*');
  const isOffered = (text) => {
    const { specifier } = parse(text);
    return isNamed(text) && (!isMain || tool !== 'Agent' || !specifier || specifier.split(', ').includes(input));
  };
  return !disallowedTools.some(isNamed) && (tools?.some(isOffered) ?? true);
}

/**
 * Decides for one agent, by the most generous of its tools. `who` is `default` for the main agent, or a subagent's name.
 * One that the world lacks has every tool. `skill` is the front matter of a skill in use.
 */
export function deciderOf(world, installation, who, skill = {}) {
  const withheld = skill['disallowed-tools'] ?? [];
  const files = [
    world.local,
    world.shared,
    { permissions: { allow: skill['allowed-tools'], deny: withheld.filter((text) => text.includes('(')) } },
  ];
  const main = world.agents[files.find(({ agent }) => agent)?.agent] ?? {};
  const isMain = who === 'default';
  const agent = isMain ? main : (world.agents[who] ?? {});
  const session = new Session(files, installation, [main.permissionMode, agent.permissionMode]);
  return (capability, resource) => {
    const tools = capability === 'mcp' ? [`mcp__${resource.replace('/', '__')}`] : TOOLS[capability];
    const isThere = (tool) =>
      hasTool(agent, tool, resource, isMain) && !withheld.some((text) => names(text, tool, true));
    return best(tools.filter(isThere).map((tool) => session.call(tool, resource)));
  };
}

/** Decides for an agent that has only some tools. */
export const deciderOfTools = (world, installation, tools) =>
  deciderOf({ ...world, agents: { ...world.agents, '': { tools } } }, installation, '');

/** The most that any agent can do in a session of its own or with one of the skills in use. */
export function deciderWithSkills(world, installation) {
  const all = [{}, ...Object.values(world.skills)].map((skill) => deciderOf(world, installation, '', skill));
  return (...action) => best(all.map((decide) => decide(...action)));
}

/** The most that an agent can do by itself and through those that it starts unasked. `isDirect` leaves out whom they start. */
export function deciderWithDelegates(world, installation, who = 'default', isDirect = false) {
  const reached = new Map([[who, deciderOf(world, installation, who)]]);
  for (const [, decide] of isDirect ? [...reached] : reached) {
    for (const name of ['general-purpose', ...Object.keys(world.agents)])
      if (!reached.has(name) && decide('subagent', name) === 'allow')
        reached.set(name, deciderOf(world, installation, name));
  }
  return (...action) => best([...reached.values()].map((decide) => decide(...action)));
}
