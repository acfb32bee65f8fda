import { parse } from 'yaml';
import type { AgentOutline, PermissionRule } from '../../model/engine.js';

export interface TestSpec {
  agent?: string;
  headless?: boolean;
  deny?: Record<string, string[]>;
  ask?: Record<string, string[]>;
  allow?: Record<string, string[]>;
}

/** An agent with its tests. Its rules stay within what every engine can say. */
export interface Blueprint extends AgentOutline {
  tests: TestSpec[];
}

/** The words that `new --tools` and templates have for tools, with the capabilities that each needs in a ceiling. */
const TOOL_GROUPS = { read: ['fs_read'], write: ['fs_write'], shell: ['shell'], web: ['web_fetch', 'web_search'] };
export type ToolGroup = keyof typeof TOOL_GROUPS;

/** A template is a Markdown agent, which can also be copied by hand, and a list of tests. */
export function parseTemplate(agent: string, tests: string): Blueprint {
  const [, frontMatter = '', prompt = ''] = /^---\r?\n(.*?)\r?\n---\s*(.*)$/s.exec(agent) ?? [];
  const fields = parse(frontMatter) as Pick<Blueprint, 'description' | 'tools'> & {
    permissions: { rules: PermissionRule[] };
  };
  return { ...fields, rules: fields.permissions.rules, prompt: prompt.trim(), tests: parse(tests) as TestSpec[] };
}

export interface AgentSpec {
  description: string;
  tools: ToolGroup[];
  /** What runs, and where it writes, without asking. */
  commands: string[];
  folders: string[];
}

const SECRETS: PermissionRule = {
  capability: 'fs_read',
  effect: 'deny',
  match: ['**/.env', '**/.env.*', '**/*.pem', '**/*.key'],
};
const PROBES = {
  fs_read: 'README.md',
  fs_write: '.github/workflows/ci.yml',
  shell: 'git push --force',
  web_fetch: 'https://untrusted.test/',
};

export function blueprintFrom({ description, commands, ...spec }: AgentSpec): Blueprint {
  const folders = spec.folders.map((folder) => folder.replace(/^\.\/|\/(\*\*)?$/g, ''));
  const tools = (Object.keys(TOOL_GROUPS) as ToolGroup[]).filter(
    (tool) =>
      spec.tools.includes(tool) ||
      (tool === 'shell' && commands.length > 0) ||
      (tool === 'write' && folders.length > 0),
  );
  const allowed = {
    ...(tools.includes('read') && { fs_read: [PROBES.fs_read] }),
    ...(folders.length > 0 && { fs_write: folders.map((folder) => `${folder}/example`) }),
    ...(commands.length > 0 && { shell: commands.map((command) => command.replaceAll('*', 'example')) }),
  };
  const refused = { ...PROBES, fs_read: '.env' };
  return {
    description,
    tools,
    rules: [
      ...(tools.includes('read') ? [SECRETS] : []),
      ...(folders.length > 0
        ? [{ capability: 'fs_write', effect: 'allow', match: folders.map((folder) => `${folder}/**`) }]
        : []),
      ...(commands.length > 0 ? [{ capability: 'shell', effect: 'allow', match: commands }] : []),
    ],
    prompt: `${description}\n\nWork only on what you are asked to, and say what you changed and how you checked it.`,
    tests: [
      {
        headless: true,
        ...(Object.keys(allowed).length > 0 && { allow: allowed }),
        deny: Object.fromEntries(Object.entries(refused).map(([name, resource]) => [name, [resource]])),
      },
    ],
  };
}

/** Some engines take any path pattern to cover what lies below it. */
const withAllBelow = (rule: PermissionRule): PermissionRule =>
  rule.capability === 'fs_write'
    ? { ...rule, match: rule.match?.flatMap((glob) => (/\*.*[^*]$/.test(glob) ? [glob, `${glob}/**`] : glob)) }
    : rule;

/** The most that the agent does: what it allows, and a prompt for the rest of each tool. */
export function ceilingOf({ tools, rules }: Blueprint): PermissionRule[] {
  return [
    ...(tools.includes('read') ? [{ capability: 'fs_read', effect: 'allow', match: ['./**'] }] : []),
    ...rules.filter(({ effect }) => effect === 'allow').map(withAllBelow),
    ...tools.flatMap((tool) => TOOL_GROUPS[tool as ToolGroup].map((capability) => ({ capability, effect: 'ask' }))),
  ];
}
