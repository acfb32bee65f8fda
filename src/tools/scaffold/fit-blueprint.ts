import type { PermissionRule } from '../../model/engine.js';
import { unique } from '../../common/collections.js';
import type { Blueprint } from './blueprint.js';
import type { ProjectFacts } from './project-facts.js';

// Puts a project's own commands and folders where a template has those of any project.

const STANDS_FOR: [RegExp, 'checks' | 'audits' | 'publishing' | 'tests' | 'sources' | 'infrastructure'][] = [
  [/^(npm (test|run )|pytest|cargo test|go test)/, 'checks'],
  [/^(npm |pip-|cargo )audit/, 'audits'],
  [/^npm publish/, 'publishing'],
  [/^(tests?|__tests__|spec)\//, 'tests'],
  [/^(src|lib)\//, 'sources'],
  [/^(infra|terraform|deploy)\//, 'infrastructure'],
];

function fitted({ capability, effect, match = [] }: PermissionRule, project: ProjectFacts): string[] {
  const patterns = match.flatMap((pattern) => {
    const [, kind] = STANDS_FOR.find(([template]) => template.test(pattern)) ?? [];
    if (kind) return project[kind];
    const tool = /^(terraform|helm|kubectl) /.exec(pattern)?.[1];
    return effect === 'allow' && tool !== undefined && !project.infrastructureTools.includes(tool) ? [] : pattern;
  });
  // An agent that writes documents may be the one to start their folder.
  const existing = patterns.filter(
    (pattern) => project.has(pattern.replace(/\/?\*.*/, '')) || pattern.startsWith('./'),
  );
  return unique(capability === 'fs_write' && existing.length > 0 ? existing : patterns);
}

const instanceOf = (pattern: string) =>
  pattern
    .replace(/(\.\/)?\*\*\//, '')
    .replace(/ \*$/, '')
    .replace(/\*+/g, 'example');

export function fitBlueprint(blueprint: Blueprint, project: ProjectFacts): Blueprint {
  const rules = blueprint.rules
    .map((rule) => (rule.match && rule.capability !== 'fs_read' ? { ...rule, match: fitted(rule, project) } : rule))
    .filter(({ match }) => match?.length !== 0);
  const allowed = (capability: string) =>
    rules.flatMap((rule) =>
      rule.capability === capability && rule.effect === 'allow' ? (rule.match ?? []).map(instanceOf) : [],
    );
  const forOtherProjects = (resource: string) => resource.startsWith('npm ') && !project.audits.includes('npm audit');
  const each = (lists: Record<string, string[]>, change: (capability: string, resources: string[]) => string[]) =>
    Object.fromEntries(
      Object.entries(lists)
        .map(([capability, resources]) => [capability, change(capability, resources)] as const)
        .filter(([, resources]) => resources.length > 0),
    );
  const tests = blueprint.tests.map((test) => ({
    ...test,
    ...(test.allow && {
      allow: each(test.allow, (capability, resources) =>
        capability === 'shell' || capability === 'fs_write' ? allowed(capability) : resources,
      ),
    }),
    ...(test.deny && {
      deny: each(test.deny, (_, resources) => resources.filter((resource) => !forOtherProjects(resource))),
    }),
  }));
  return { ...blueprint, rules, tests };
}
