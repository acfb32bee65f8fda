// The files that one text leads on to.
import { byText, cached, lazy, memoize, memoizeWeakly, unique, weakTable } from '../../common/collections.js';
import { baseName, folderOf, isInside, joinPath, normalPath } from '../../common/paths.js';
import { isDataName, MAY_BE_SCRIPT_NAME, namesOfSyntax, SOURCE_SYNTAXES, syntaxOfName } from '../../shell/languages.js';
import type { Syntax } from '../../shell/programs.js';
import type { Tree } from '../../tree/tree.js';
import { isInOwnFolder } from '../own-folder.js';
import { PYTHON_INDIRECT_MODULES } from '../task-files.js';
import { Candidates, indexOf } from './path-index.js';
import { foldersRunBy, MANIFESTS, RUNS_TASKS, taskFilesFor } from './tasks.js';
import type { Text } from './text.js';
import { holdsWord, wordOfPath } from './words.js';

export interface Links {
  /** The scripts, actions, workflows and task files that it starts. */
  scripts: string[];
  manifests: string[];
  /** The source files that it starts or imports. They are looked for only if asked. */
  sources: () => string[];
  /** Those of the above that it means only if it is started in a folder that it does not name. */
  unlikely: Set<string>;
  /** Whether it may also run code that its words do not show. */
  isVague: () => boolean;
}

const ACTION_FILES = ['action.yml', 'action.yaml'];
const USES_LOCAL = /uses:\s*[.$]\/(\S*)/g;
const JAVASCRIPT_ENDINGS = ['.js', '.ts', '.tsx', '.jsx', '.mjs', '.cjs', '.mts', '.cts', '.json'];
const COMPUTED_MODULE = /\s-m\s+\$|\b(node|tsx|bun)\s+\.\/?(\s|$)/;
const STARTS_ANY_NAME = /(^|[;&|(]|\b(do|then|\w*sh|source|exec|in)\s|\s\.\s)\s*(\$\(.{0,300}\)|[$.]\S*)\/[^\s/]*[$*]/m;
const IN_WORKSPACES = /\b(turbo|lerna|nx|workspaces?)\b|\s(-r|-w|--recursive|--filter)\b/;
const RUNS_TASKS_IN_SOURCE = /["'`](npm|pnpm|yarn|bun run)\b/;
/** A glob that stands for more is taken to name the application. */
const MOST_STARTED_BY_GLOB = 20;
const IS_TEST = /\.(test|spec)\.\w+$|(^|\/)test_[^/]*\.py$/;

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
export class Linker {
  constructor(private readonly tree: Tree) {}

  /** What lies behind a link to a folder is not listed under the link's name. */
  readonly #folderLinks = lazy(() => {
    const links = this.tree.links.filter((link) => this.tree.resolve(link).kind === 'folder');
    return new Set(links.map((link) => wordOfPath(baseName(link))));
  });

  isScript(path: string): boolean {
    const syntax = syntaxOfName(path);
    if (syntax !== undefined) return syntax === 'shell';
    const kind = this.tree.entry(path)?.kind;
    return (kind === 'executable' || kind === 'link') && !isDataName(path);
  }

  readonly #named = memoize((name: string): string[] => {
    const passesLink = name
      .split('/')
      .slice(0, -1)
      .some((folder) => this.#folderLinks().has(folder));
    return indexOf(this.tree).endingIn(passesLink ? baseName(name) : name);
  });

  #modules(name: string, language: Syntax): string[] {
    return this.#modulesOf(language)(name);
  }

  readonly #modulesOf = memoize((language: Syntax) => memoize((name: string) => this.#findModules(name, language)));

  #findModules(name: string, language: Syntax): string[] {
    return name === '' || !indexOf(this.tree).mayHave(name)
      ? []
      : filesOfModule(name, language)
          .flatMap((spelling) => this.#named(spelling))
          .filter((path) => syntaxOfName(path) === language);
  }

  /** Whether a text is likely to run in a folder: it lies there or below, or it names it. */
  #isNear(text: Text, folder: string): boolean {
    return isInside(folder, text.path) || holdsWord(text.plain, wordOfPath(baseName(folder)));
  }

  /** The files that a text spells out. Where some of one name are near it, the others are unlikely. */
  #spelledOut(text: Text, names: string[], unlikely: Set<string>): string[] {
    return names.flatMap((name) => {
      const found = this.#named(name);
      const far = found.filter(
        (path) => !this.#isNear(text, path.slice(0, Math.max(0, path.length - name.length - 1))),
      );
      if (far.length < found.length || text.language)
        for (const path of far) if (!isInOwnFolder(text.path, path)) unlikely.add(path);
      return found.length > 0 && text.mayUse(name) ? found : [];
    });
  }

  /** The files that a text's wildcards stand for. With no literal folder, a variable may hold the script's own. */
  #matched(text: Text, candidatesFor: (word: string) => Candidates[]): string[] {
    return text.wildcards().flatMap(({ word, folder, ending }) => {
      if (ending === '' ? folder === '' && !text.matches(STARTS_ANY_NAME) : !syntaxOfName(ending)) return [];
      const found = candidatesFor(word)
        .flatMap((candidates) => (folder === '' ? candidates.beside(folderOf(text.path)) : candidates.below(folder)))
        .filter((path) => path.endsWith(ending))
        .sort(byText);
      return found.length > 0 && text.mayUse(word) ? found : [];
    });
  }

  readonly #scripts = lazy(
    () => new Candidates(this.tree.pathsMatching(MAY_BE_SCRIPT_NAME).filter((path) => this.isScript(path))),
  );

  readonly #sources = memoize((language: Syntax) => new Candidates(this.tree.pathsMatching(namesOfSyntax(language))));

  readonly #beside = memoize((folder: string) =>
    this.tree.under(folder).filter((path) => !path.includes('/', folder === '' ? 0 : folder.length + 1)),
  );

  #scriptsOf(text: Text, unlikely: Set<string>): string[] {
    const named = this.#spelledOut(
      text,
      text.files().filter((name) => (syntaxOfName(name) ?? 'shell') === 'shell' && !isDataName(name)),
      unlikely,
    );
    const operands = text.operands().filter((name) => /(^|\/)[^./]+(\.txt)?$/.test(name));
    const handedOver = [...operands, ...text.givenScripts().filter((name) => syntaxOfName(name) === undefined)]
      .filter((name) => indexOf(this.tree).mayHave(name))
      .flatMap((name) => this.#named(name))
      .filter((path) => !/dockerfile|license/i.test(path));
    const called = [...text.plain.matchAll(USES_LOCAL)].flatMap(([, target = '']) => {
      const names = /\.ya?ml$/.test(target) ? [target] : ACTION_FILES.map((name) => normalPath(joinPath(target, name)));
      return names.flatMap((name) =>
        this.#named(name).filter((path) => wordOfPath(path) === name || this.#folderLinks().size > 0),
      );
    });
    const implied = ACTION_FILES.includes(baseName(text.path))
      ? [wordOfPath(joinPath(folderOf(text.path), 'entrypoint.sh'))]
      : [];
    return [
      ...named.filter((path) => this.isScript(path)),
      ...handedOver,
      ...called,
      ...this.#spelledOut(
        text,
        text.files().filter((name) => name.endsWith('.mk')),
        unlikely,
      ),
      ...[...implied, ...taskFilesFor(text)].flatMap((name) => this.#named(name)),
      ...this.#matched(text, () => [this.#scripts()]),
    ];
  }

  #importsOf(text: Text, language: Syntax): string[] {
    const own = folderOf(text.path);
    const isOwnKind = (path: string) => syntaxOfName(path) === language;
    const imported = text.imports().flatMap((name) => {
      const found = this.#modules(name, language);
      return language === 'javascript' && this.#folderLinks().size === 0
        ? found.filter((path) => filesOfModule(name, language).includes(wordOfPath(path)))
        : found;
    });
    const isImplied = (path: string) =>
      baseName(path) === '__init__.py' || PYTHON_INDIRECT_MODULES.includes(baseName(path).slice(0, -3));
    const implied = language === 'python' ? this.#beside(own).filter(isImplied) : [];
    const computed = text.computedImports().length > 0 ? (own === '' ? this.#beside(own) : this.tree.under(own)) : [];
    return [...imported, ...[...implied, ...computed].filter(isOwnKind)];
  }

  #sourcesOf(text: Text, unlikely: Set<string>): string[] {
    const isSource = (path: string) => (syntaxOfName(path) ?? 'shell') !== 'shell';
    const imports = new Set(text.imports().map(baseName));
    const named = this.#spelledOut(
      text,
      text.files().filter((name) => isSource(name) && !imports.has(baseName(name))),
      unlikely,
    );
    for (const path of named) if (IS_TEST.test(path)) unlikely.add(path);
    if (text.language) return [...named, ...this.#importsOf(text, text.language)];
    const entries = foldersRunBy(text).flatMap((sources) =>
      ['main.go', 'main.rs', 'program.cs'].filter((name) => sources.test(name)),
    );
    const globbed = this.#matched(text, (word) =>
      SOURCE_SYNTAXES.filter((language) => text.mayRunAll(word, language)).map(this.#sources),
    );
    for (const path of globbed) if (globbed.length > MOST_STARTED_BY_GLOB || IS_TEST.test(path)) unlikely.add(path);
    return [
      ...named,
      ...text
        .nodeModules()
        .filter((name) => this.#named(name).length === 0)
        .flatMap((name) => this.#modules(name, 'javascript')),
      ...text.started().flatMap((name) => this.#modules(name, 'python')),
      ...entries.flatMap((name) => this.#named(name)),
      ...globbed,
    ];
  }

  readonly #manifests = lazy(() =>
    MANIFESTS.flatMap((name) => this.#named(name)).filter((path) => !path.includes('node_modules/')),
  );

  #manifestsOf(text: Text, unlikely: Set<string>): string[] {
    const mayMove = text.matches(text.language ? RUNS_TASKS_IN_SOURCE : RUNS_TASKS);
    if (!mayMove) return text.isCommand ? this.#manifests().filter((path) => isInside(folderOf(path), text.path)) : [];
    if (!text.matches(IN_WORKSPACES))
      for (const path of this.#manifests()) if (!this.#isNear(text, folderOf(path))) unlikely.add(path);
    return this.#manifests();
  }

  #isVague(text: Text): boolean {
    // A folder's `package.json` can say where it starts.
    const modules = text.language === 'javascript' ? text.imports() : text.nodeModules();
    if (modules.some((name) => this.#named(`${name}/package.json`).length > 0)) return true;
    if (text.language)
      return (
        text.computedImports().some((call) => /["'`]\.\.|^from/.test(call)) ||
        (text.imports().includes('') && text.language === 'javascript')
      );
    const passesLink = text.wildcards().some(({ folder }) => this.#folderLinks().has(baseName(folder)));
    return passesLink || text.matches(COMPUTED_MODULE) || foldersRunBy(text).length > 0;
  }

  readonly linksOf = memoizeWeakly((text: Text): Links => {
    const unlikely = new Set<string>();
    return {
      scripts: unique(this.#scriptsOf(text, unlikely)),
      manifests: this.#manifestsOf(text, unlikely),
      sources: lazy(() => unique(this.#sourcesOf(text, unlikely))),
      unlikely,
      isVague: () => this.#isVague(text),
    };
  });
}

const linkers = weakTable<object, Linker>();

/** The two sides of most changes share one, so that each text is linked once. */
export const linkerOf = (tree: Tree): Linker => cached(linkers(), tree.shape, () => new Linker(tree));
