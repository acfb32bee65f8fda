// The files of a tree, as the words of a text look for them.
import { groupBy, lazy, memoize, unique } from '../../common/collections.js';
import { baseName, foldCase, joinPath } from '../../common/paths.js';
import { isDataName, namesOfSyntax, syntaxOfName } from '../../shell/languages.js';
import type { Syntax } from '../../shell/programs.js';
import type { Tree } from '../../tree/tree.js';
import { Candidates, indexOf } from './path-index.js';
import { MISE_TASK } from './task-tables.js';
import { MANIFESTS } from './tasks.js';
import { wordOfPath } from './words.js';

const JAVASCRIPT_ENDINGS = ['.js', '.ts', '.tsx', '.jsx', '.mjs', '.cjs', '.mts', '.cts', '.json'];

/** The endings of the paths that a module's name may stand for. */
export function filesOfModule(name: string, language: Syntax | undefined): string[] {
  if (language === 'python')
    return ['.py', '/__init__.py', '/__main__.py', '.pyc', '.so'].map((ending) => name + ending);
  if (language === 'other') return ['.rb', '.pm', '.pl', '.php', '.lua'].map((ending) => name + ending);
  // TypeScript names a file by what it is compiled to.
  const bare = name.replace(/\.[cm]?jsx?$/, '');
  const inFolder =
    bare === name
      ? ['index.js', 'index.ts', 'index.tsx', 'index.mjs', 'index.cjs'].map((file) => joinPath(name, file))
      : [];
  return [name, ...JAVASCRIPT_ENDINGS.map((ending) => bare + ending), ...inFolder];
}

/** It looks only at names, modes and links, and never at what a file holds. */
export class LinkedFiles {
  constructor(readonly tree: Tree) {}

  /** What lies behind a link to a folder is not listed under the link's name. */
  readonly folderLinks = lazy(() => {
    const links = this.tree.links.filter((link) => this.tree.resolve(link).kind === 'folder');
    return groupBy(links, (link) => wordOfPath(baseName(link)));
  });

  /** The folders that the end of a path may stand for, if one of its names is a link's. */
  behindLinks(folder: string): string[] {
    const names = folder.split('/');
    return names.flatMap((name, at) =>
      (this.folderLinks().get(name) ?? []).map((link) => {
        const target = joinPath(this.tree.resolve(link).path, ...names.slice(at + 1));
        return foldCase(this.tree.resolve(target).path);
      }),
    );
  }

  isScript(path: string): boolean {
    const syntax = syntaxOfName(path);
    if (syntax !== undefined) return syntax === 'shell';
    const kind = this.tree.entry(path)?.kind;
    return (kind === 'executable' || kind === 'link') && !isDataName(path);
  }

  passesLink(name: string): boolean {
    const links = this.folderLinks();
    return (
      links.size > 0 &&
      name
        .split('/')
        .slice(0, -1)
        .some((folder) => links.has(folder))
    );
  }

  readonly named = memoize((name: string): string[] =>
    indexOf(this.tree).endingIn(this.passesLink(name) ? baseName(name) : name),
  );

  readonly modules = memoize((language: Syntax) =>
    memoize((name: string) =>
      filesOfModule(name, language)
        .flatMap(this.named)
        .filter((path) => syntaxOfName(path) === language),
    ),
  );

  readonly scripts = lazy(() => {
    const { tree } = this;
    const candidates = [...tree.pathsMatching(namesOfSyntax('shell')), ...tree.executables, ...tree.links];
    return new Candidates(unique(candidates).filter((path) => this.isScript(path)));
  });

  readonly endingIn = memoize(
    (ending: string) =>
      new Candidates(this.tree.under('').filter((path) => path.endsWith(ending) && !isDataName(path))),
  );

  readonly sources = memoize((language: Syntax) => new Candidates(this.tree.pathsMatching(namesOfSyntax(language))));

  readonly beside = memoize((folder: string) =>
    this.tree.under(folder).filter((path) => !path.includes('/', folder === '' ? 0 : folder.length + 1)),
  );

  readonly miseTasks = lazy(() => this.tree.pathsMatching(MISE_TASK));

  readonly manifests = lazy(() =>
    MANIFESTS.flatMap((name) => this.named(name)).filter((path) => !path.includes('node_modules/')),
  );
}
