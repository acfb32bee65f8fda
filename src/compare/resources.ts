import { digest } from '../common/digest.js';
import { withinLimits } from '../common/errors.js';
import type { Fact } from '../common/facts.js';
import { pastLimit } from '../common/limits.js';
import type { Agent, Resource } from '../model/agent.js';
import { decide, forbidden, plain, RANK, rulesOf, unprompted } from '../model/clauses.js';
import { Examples } from '../model/examples.js';
import type { Workspace } from '../model/model.js';
import { displayPath, modelPath, outsideWorkspace } from '../model/paths.js';
import { risk } from '../model/risks.js';
import { allOf, anyOf, contains, type Language, without } from '../patterns/language.js';
import { type Draft, locate } from './change.js';
import type { Context } from './context.js';
import { linksDiffer } from './links.js';

/** The files that links lead a resource to. */
function linkedFiles({ glob, paths }: Resource, { links }: Workspace): string[] {
  const path = modelPath(glob);
  return [...links].flatMap(([link, target]) =>
    contains(paths(), link) ? [target] : path.startsWith(`${link}/`) ? [target + path.slice(link.length)] : [],
  );
}

const loadedBy = (resource: Resource, workspace: Workspace) =>
  anyOf([resource.paths(), ...linkedFiles(resource, workspace).map((path) => workspace.store.exactly(path))]);

/**
 * Almost any glob could match some ignored path that does not exist. So inside the workspace, a resource is judged on
 * the files in the repository, the usual secret files, and what its own text spells out.
 */
function sensitiveFile({ head }: Context, resource: Resource, language: Language): string | undefined {
  const folder = resource.glob.replace(/^\.\//, '').replace(/(^|\/)[^/]*([*?[{].*)?$/s, '');
  const spelt = ['example', ''].map((filler) => resource.glob.replaceAll('**/', '').replace(/\*+/g, filler));
  const real = head.filesUnder(folder, Infinity).map((path) => `./${path}`);
  const candidates = [
    ...risk(head.store, 'readSecrets').examples,
    ...linkedFiles(resource, head),
    ...[...real, ...spelt, `${resource.glob}/example`].map(modelPath),
  ];
  return candidates.find((path) => contains(language, path));
}

function compareResource(context: Context, resource: Resource, before: Agent, after: Agent): Draft[] {
  const { base, head, store } = context;
  const readable = without(unprompted(before.access('fs_read')), forbidden(base.hidden()));
  const known = anyOf([readable, ...before.resources.map((old) => loadedBy(old, base))]);
  const fresh = without(loadedBy(resource, head), known);
  const kept = allOf([
    fresh,
    anyOf([forbidden(head.hidden()), ...[before, after].map(({ access }) => forbidden(rulesOf(access('fs_read'))))]),
  ]);

  const examples = new Examples(store, 'fs_read');
  const outside = allOf([fresh, outsideWorkspace(store)]);
  const secrets = risk(store, 'readSecrets');
  const path =
    (examples.exists(outside) ? (examples.risky(outside, secrets) ?? examples.plain(outside)) : undefined) ??
    (examples.exists(kept) ? sensitiveFile(context, resource, kept) : undefined);
  const location = locate(resource.origin, 'head');
  const row = { capability: 'resources', location, content: digest(resource.glob, linkedFiles(resource, head)) };
  if (path === undefined) return examples.undecided === undefined ? [] : [undecided(resource, examples.undecided)];

  const own = decide(before.access('fs_read'), path).decision;
  const was = RANK[own] === RANK.allow ? 'deny' : own;
  return [
    {
      ...row,
      direction: 'wider',
      severity: secrets.recognises(path) ? 'high' : 'medium',
      what: { kind: 'resource', isOutside: contains(outsideWorkspace(store), path), source: resource.origin },
      examples: [
        {
          capability: 'fs_read',
          resource: displayPath(path),
          before: plain(was),
          after: 'allow',
          shift: [was, 'loaded'],
          location,
        },
      ],
      cause: `resources ${location.path}`,
    },
  ];
}

const undecided = ({ origin, glob }: Resource, reason: Fact): Draft => ({
  capability: 'resources',
  direction: 'unknown',
  what: { kind: 'resource-incomparable', reason },
  location: locate(origin, 'head'),
  content: digest(glob),
});

export function compareResources(context: Context, before: Agent, after: Agent): Draft[] {
  if (after.resources.length === 0) return [];
  const old = new Set(linksDiffer(context) ? [] : before.resources.map(({ glob }) => glob));
  return after.resources
    .filter(({ glob }) => !old.has(glob))
    .flatMap((resource) =>
      withinLimits(
        () => compareResource(context, resource, before, after),
        (limit) => [undecided(resource, pastLimit(limit))],
      ),
    );
}
