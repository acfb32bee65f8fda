// The files that one text leads on to.
import { groupBy, lazy, memoize, unique } from '../../common/collections.js';
import { baseName, foldCase, folderOf, isInside, joinPath, normalPath } from '../../common/paths.js';
import { isDataName, syntaxOfName } from '../../shell/languages.js';
import type { Syntax } from '../../shell/programs.js';
import type { Tree } from '../../tree/tree.js';
import { isInOwnFolder } from '../own-folder.js';
import { PYTHON_INDIRECT_MODULES } from '../task-files.js';
import { indexOf, stemOf, withoutEnding, wordOfPath } from './path-index.js';
import { foldersRunBy, MANIFESTS, runsScripts, taskFilesFor } from './tasks.js';
import type { Text, Wildcard } from './text.js';

export interface Links {
  /** The scripts, actions, workflows and task files that it starts. */
  started: string[];
  /** The source files that source code imports from its own folder, or names. */
  imported: string[];
  manifests: string[];
  /** Those of the above that it means only if it is started in a folder that it does not name. */
  unlikely: Set<string>;
  /** Whether it may also run code that is too much to read here: a whole folder, or the application. */
  isVague: boolean;
}

const ACTION_FILES = ['action.yml', 'action.yaml'];
const USES_LOCAL = /uses:\s*[.$]\/(\S*)/g;
const INDEX_FILES = /(^|\/)(index\.\w+|__(init|main)__\.py|package\.json)$/;
/** Compiled languages run only through a build tool, whose files are not followed. */
const IS_COMPILED = /\.(go|rs|cs|fsx?|c|cpp|java|kt|scala|swift|dart|jar|wasm|node|exe|pyc|so)$/i;
/** Where the name of a module, or the folder of a program, is computed. */
const COMPUTED_IN_SOURCE = /\b(require|import|import_module|__import__|run_module)\s*\((?! [\w@:./-]+ \s*\))|from\s+#/;
const COMPUTED_IN_SHELL = /\s-m\s+\$|\b(node|tsx|bun)\s+\.\/?(\s|$)|\bpath=[^\s:]*\w/;

const IN_WORKSPACES = /\b(turbo|lerna|nx|workspaces?)\b|\s(-r|-w|-f|--recursive|--filter)\b|\b(pnpm|yarn) i(nstall)?\b/;

const STARTS_ANY_NAME = /(^|[;&|(]|\b(do|then|\w*sh|source|exec|in)\s|\s\.\s)\s*(\$\(.*\)|[$.]\S*)\/[^\s/]*[$*]/m;
const IS_TEST = /\.(test|spec)\.\w+$|(^|\/)test_[^/]*\.py$/;

const endsWith = (word: string, tail: string) => word === tail || word.endsWith(`/${tail}`);

/** Whether a path is a module that is named with no ending, by its folder, or by what it is compiled to. */
export function isModule(name: string, path: string): boolean {
  const word = wordOfPath(path);
  const bare = syntaxOfName(name) === 'javascript' ? withoutEnding(name) : name;
  return endsWith(withoutEnding(word), bare) || (INDEX_FILES.test(word) && endsWith(folderOf(word), name));
}

export const fitsWildcard = ({ folder, ending }: Pick<Wildcard, 'folder' | 'ending'>, path: string): boolean =>
  foldCase(path).endsWith(ending) && `/${path.split('/').map(wordOfPath).join('/')}`.includes(`/${folder}/`);

export class Linker {
  constructor(private readonly tree: Tree) {}

  readonly #index = lazy(() => indexOf(this.tree));

  /** What lies behind a link to a folder is not listed under the link's name. */
  readonly folderLinks = lazy(() =>
    this.tree.links
      .filter((link) => this.tree.resolve(link).kind === 'folder')
      .map((link) => wordOfPath(baseName(link))),
  );

  isScript(path: string): boolean {
    const kind = this.tree.entry(path)?.kind;
    return (
      syntaxOfName(path) === 'shell' ||
      ((kind === 'executable' || kind === 'link') && !isDataName(path) && !IS_COMPILED.test(path))
    );
  }

  #named(name: string): string[] {
    const paths = this.#index().withStem(stemOf(name));
    if (paths.length === 0) return [];
    const tail = this.folderLinks().some((link) => `/${name}`.includes(`/${link}/`)) ? baseName(name) : name;
    return paths.filter((path) => endsWith(wordOfPath(path), tail));
  }

  #modules(name: string, languages: readonly (Syntax | undefined)[]): string[] {
    if (name === '') return [];
    const index = this.#index();
    const inFolders = index.foldersLike(name).flatMap((folder) => this.#indexFilesIn(folder));
    return [...index.withStem(stemOf(name)), ...inFolders].filter(
      (path) => isModule(name, path) && languages.includes(syntaxOfName(path)),
    );
  }

  readonly #indexFiles = lazy(() =>
    groupBy(
      ['index', '__init__', '__main__'].flatMap((stem) => this.#index().withStem(stem)),
      folderOf,
    ),
  );

  #indexFilesIn(folder: string): string[] {
    return this.#indexFiles().get(folder) ?? [];
  }

  readonly #codeUnder = memoize((folder: string) => this.tree.under(folder).filter((path) => !isDataName(path)));
  readonly #scriptsUnder = memoize((folder: string) => this.#codeUnder(folder).filter((path) => this.isScript(path)));
  readonly #languagesUnder = memoize((folder: string) => new Set(this.#codeUnder(folder).map(syntaxOfName)));

  readonly #languagesIn = memoize(
    (folder: string) =>
      new Set(
        this.#codeUnder(folder)
          .filter((path) => folderOf(path) === folder)
          .map(syntaxOfName),
      ),
  );

  /** Whether a text is likely to run in a folder: it lies there or below, or it names it. */
  #isNear(text: Text, folder: string): boolean {
    return (
      isInside(folder, text.path) ||
      text.words().has(wordOfPath(baseName(folder))) ||
      text.plain.includes(wordOfPath(folder))
    );
  }

  #takeNamed(text: Text, links: Links): void {
    const imports = new Set(text.language === 'javascript' ? text.imports().map(baseName) : []);
    for (const name of text.files().filter((file) => !imports.has(baseName(file)))) {
      const found = this.#named(name).filter((path) => syntaxOfName(path) !== undefined || this.isScript(path));
      const far = found.filter(
        (path) => !this.#isNear(text, path.slice(0, -name.length - 1)) && wordOfPath(path) !== name,
      );
      if (far.length < found.length || text.language)
        for (const path of far) if (!isInOwnFolder(text.path, path)) links.unlikely.add(path);
      for (const path of found) {
        if (IS_TEST.test(path)) links.unlikely.add(path);
        if (IS_COMPILED.test(path)) links.isVague ||= text.language === undefined;
        else (text.language && syntaxOfName(path) !== 'shell' ? links.imported : links.started).push(path);
      }
    }
    const languages = [...text.interpreters().values()].filter((language) => language === 'javascript');
    for (const name of text.operands()) {
      links.started.push(
        ...this.#named(name).filter((path) => /(^|\/)[^./]+(\.txt)?$/.test(path) && !/dockerfile|license/i.test(path)),
      );
      if (languages.length > 0 && /[./]/.test(name)) links.started.push(...this.#modules(name, languages));
    }
    links.started.push(...text.started().flatMap((name) => this.#modules(name, ['python', 'javascript'])));
  }

  #takeWildcards(text: Text, links: Links): void {
    const interpreted = [...text.interpreters().values()].filter((language) => language !== 'shell');
    for (const wildcard of text.wildcards()) {
      const { folder, ending } = wildcard;
      const language = syntaxOfName(ending);
      if (ending !== '' && language === undefined) continue;
      // With no literal folder, a variable may hold the script's own.
      const folders =
        folder === ''
          ? [folderOf(text.path)]
          : this.#index()
              .foldersLike(folder)
              .filter((path) => endsWith(wordOfPath(path), folder));
      const fits = (path: string) =>
        foldCase(path).endsWith(ending) && (folder !== '' || folderOf(path) === folderOf(text.path));
      const isAnyName = folder === '' && ending === '' && !text.matches(STARTS_ANY_NAME);
      if (text.language === undefined && !isAnyName)
        links.started.push(...folders.flatMap(this.#scriptsUnder).filter(fits));
      const mayRun = (other: Syntax | undefined) =>
        other !== undefined &&
        other !== 'shell' &&
        (language ?? other) === other &&
        (wildcard.isInCommand || interpreted.includes(other));
      const holdsSources =
        (folder !== '' || ending !== '') &&
        folders.some((path) =>
          [...(folder === '' ? this.#languagesIn(path) : this.#languagesUnder(path))].some(mayRun),
        );
      links.isVague ||= holdsSources || this.folderLinks().includes(baseName(folder));
    }
  }

  #takeImports(text: Text, links: Links): void {
    const shadows =
      text.language === 'python' ? PYTHON_INDIRECT_MODULES.flatMap((name) => this.#index().withStem(name)) : [];
    links.imported.push(...shadows.filter((path) => folderOf(path) === folderOf(text.path) && path.endsWith('.py')));
    for (const name of text.imports()) {
      for (const path of this.#modules(name, [text.language])) {
        if (isInOwnFolder(text.path, path)) links.imported.push(path);
        else links.isVague ||= name !== '__init__';
      }
      links.isVague ||= name === '' && text.language === 'javascript';
    }
  }

  #takeRunners(text: Text, links: Links): void {
    links.started.push(...taskFilesFor(text.words()).flatMap((name) => this.#named(name.toLowerCase())));
    for (const [, target = ''] of text.plain.matchAll(USES_LOCAL)) {
      const names = /\.ya?ml$/.test(target) ? [target] : ACTION_FILES.map((name) => normalPath(joinPath(target, name)));
      links.started.push(
        ...names.flatMap((name) =>
          this.#named(name).filter((path) => wordOfPath(path) === name || this.folderLinks().length > 0),
        ),
      );
    }
    if (ACTION_FILES.includes(baseName(text.path)))
      links.started.push(...this.#named(wordOfPath(joinPath(folderOf(text.path), 'entrypoint.sh'))));
    for (const sources of foldersRunBy(text.plain)) {
      links.started.push(
        ...['main', 'program'].flatMap((stem) => this.#index().withStem(stem)).filter((path) => sources.test(path)),
      );
      links.isVague = true;
    }

    if (text.language && !runsScripts(text.plain)) return;
    const mayMove = runsScripts(text.plain) || /\b(npx|uvx?|poetry|pdm)\b/.test(text.plain);
    const inWorkspaces = mayMove && IN_WORKSPACES.test(text.plain);
    for (const path of this.#manifests().filter((manifest) => mayMove || isInside(folderOf(manifest), text.path))) {
      links.manifests.push(path);
      if (!inWorkspaces && !this.#isNear(text, folderOf(path))) links.unlikely.add(path);
    }
  }

  readonly #manifests = lazy(() =>
    MANIFESTS.flatMap((name) => this.#named(name)).filter((path) => !path.includes('node_modules/')),
  );

  readonly linksOf = memoize((text: Text): Links => {
    const links: Links = {
      started: [],
      imported: [],
      manifests: [],
      unlikely: new Set(),
      isVague: text.matches(text.language ? COMPUTED_IN_SOURCE : COMPUTED_IN_SHELL),
    };
    this.#takeNamed(text, links);
    this.#takeWildcards(text, links);
    this.#takeImports(text, links);
    this.#takeRunners(text, links);
    const others = (paths: string[]) => unique(paths).filter((path) => path !== text.path);
    return { ...links, started: others(links.started), imported: others(links.imported) };
  });
}
