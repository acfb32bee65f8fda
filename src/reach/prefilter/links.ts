// The files that one text leads on to.
import { byText, cached, memoize, memoizeWeakly, unique, weakTable } from '../../common/collections.js';
import { baseName, folderOf, isInside, joinPath, normalPath } from '../../common/paths.js';
import { isDataName, isSource, SOURCE_SYNTAXES, syntaxOfName } from '../../shell/languages.js';
import type { Syntax } from '../../shell/programs.js';
import type { Tree } from '../../tree/tree.js';
import { isInOwnFolder } from '../own-folder.js';
import { isImportedUnnamed } from '../task-files.js';
import { KeptLinks, type Lookups } from './kept-links.js';
import { filesOfModule, LinkedFiles } from './linked-files.js';
import { type Candidates, indexOf } from './path-index.js';
import {
  classesCalledBy,
  includedBy,
  includesByTemplate,
  mayStartMiseTask,
  MISE_FOLDERS,
  NAMED_AS_TABLE,
  namesMiseTasks,
} from './task-tables.js';
import { foldersRunBy, MANIFESTS, RUNS_TASKS, taskFilesFor, taskFoldersFor } from './tasks.js';
import type { Text } from './text.js';
import { holdsWord, wordOfPath } from './words.js';

export interface Links {
  all: string[];
  /** Without those that a text means only if it is started in a folder that it does not name. */
  likely: string[];
}

const ACTION_FILES = ['action.yml', 'action.yaml'];
const USES_LOCAL = /uses:\s*[.$]\/([^\s,}]*)/g;
const STARTS_FOLDER = /\b(node|tsx|bun)\s+\.\/?(\s|$)/;
const STARTS_ANY_NAME = /(^|[;&|(]|\b(do|then|\w*sh|source|exec|in)\s|\s\.\s)\s*(\$\(.{0,300}\)|[$.]\S*)\/[^\s/]*[$*]/m;
const IN_WORKSPACES = /\b(turbo|lerna|nx|workspaces?)\b|\s(-r|-w|--recursive|--filter)\b/;
const RUNS_TASKS_IN_SOURCE = /["'`&] ?(npm|pnpm|yarn|bun\W+run)\b|\} run /;
/** A glob that stands for more is taken to name the application. */
const MOST_STARTED_BY_GLOB = 20;
const IS_TEST = /\.(test|spec)\.\w+$|(^|\/)test_[^/]*\.py$/;

/** Many wildcards stand for the same files, and so get the same list. */
const endingIn = memoizeWeakly((paths: readonly string[]) =>
  memoize((ending: string) => paths.filter((path) => path.endsWith(ending)).sort(byText)),
);

/** One search for the links of a text. Whatever it asks of the tree is noted in `lookups`. */
class LinkSearch {
  readonly #unlikely = new Set<string>();

  constructor(
    private readonly files: LinkedFiles,
    private readonly text: Text,
    private readonly lookups: Lookups,
  ) {}

  #named(name: string): string[] {
    this.lookups.file(name);
    return this.files.named(name);
  }

  #mayHave(name: string): boolean {
    return name !== '' && indexOf(this.files.tree).mayHave(name);
  }

  #modules(name: string, language: Syntax): string[] {
    if (this.files.passesLink(`${name}/`)) this.lookups.everything();
    this.lookups.module(name);
    return this.#mayHave(name) ? this.files.modules(language)(name) : [];
  }

  #manifests(): string[] {
    for (const name of MANIFESTS) this.lookups.file(name);
    return this.files.manifests();
  }

  /** Whether a text is likely to run in a folder: it lies there or below, or it names it. */
  #isNear(folder: string): boolean {
    const { text } = this;
    return isInside(folder, text.path) || holdsWord(text.plain, wordOfPath(baseName(folder)));
  }

  /** The files that a text spells out. Where some of one name are near it, the others are unlikely. */
  #spelledOut(names: string[]): string[] {
    const { text } = this;
    return names.flatMap((name) => {
      const found = this.#named(name);
      const far = found.filter((path) => !this.#isNear(path.slice(0, Math.max(0, path.length - name.length - 1))));
      if (far.length < found.length || text.language)
        for (const path of far) if (!isInOwnFolder(text.path, path)) this.#unlikely.add(path);
      return found.length > 0 && text.mayUse(name) ? found : [];
    });
  }

  /** The files that a text's wildcards stand for. With no literal folder, a variable may hold the script's own. */
  #matched(candidatesFor: (word: string) => Candidates[]): string[] {
    const { text } = this;
    const lists = new Set<readonly string[]>();
    for (const { word, folder, ending } of text.wildcards()) {
      if (ending === '' ? folder === '' && !text.matches(STARTS_ANY_NAME) : !syntaxOfName(ending)) continue;
      this.lookups.folder(folder === '' ? folderOf(text.path) : folder);
      const linked = this.files.behindLinks(folder);
      if (linked.length > 0) this.lookups.everything();
      const found = candidatesFor(word)
        .flatMap((candidates) =>
          folder === '' ? [candidates.beside(folderOf(text.path))] : [folder, ...linked].map(candidates.below),
        )
        .map((paths) => endingIn(paths)(ending));
      if (found.some((list) => list.length > 0 && !lists.has(list)) && text.mayUse(word))
        for (const list of found) lists.add(list);
    }
    return [...lists].flat();
  }

  /** The files that an interpreter is given although their names do not show them to be code. */
  handedOver(): string[] {
    const { text } = this;
    const operands = text.operands().filter((name) => /(^|\/)[^./]+(\.txt)?$/.test(name));
    const names = [...operands, ...text.givenScripts().filter((name) => syntaxOfName(name) === undefined)];
    for (const name of names) this.lookups.file(name);
    return names
      .flatMap((name) => (this.#mayHave(name) ? this.files.named(name) : []))
      .filter((path) => !/dockerfile|license/i.test(path));
  }

  /** The tasks that lie outside a runner's usual file. */
  #furtherTasks(): string[] {
    const { text, files } = this;
    const included = includedBy(text);
    const folders = text.path.endsWith('.toml') ? included : [];
    const asksForScripts = namesMiseTasks(text);
    for (const folder of asksForScripts ? [...folders, ...MISE_FOLDERS] : folders) this.lookups.folder(folder);
    if (includesByTemplate(text)) this.lookups.everything();
    for (const { folder } of taskFoldersFor(text)) this.lookups.folder(folder);
    return [
      ...taskFoldersFor(text).flatMap(({ folder, ending }) => files.endingIn(ending).below(folder)),
      ...(includesByTemplate(text) ? files.tree.pathsMatching(NAMED_AS_TABLE) : []),
      ...[...classesCalledBy(text), ...included.filter(isDataName)].flatMap((name) => this.#named(name)),
      ...folders.flatMap((folder) => files.scripts().below(folder)),
      ...(asksForScripts ? files.miseTasks().filter((path) => mayStartMiseTask(text, path)) : []),
    ];
  }

  scripts(): string[] {
    const { text } = this;
    const named = this.#spelledOut(
      text.files().filter((name) => (syntaxOfName(name) ?? 'shell') === 'shell' && !isDataName(name)),
    );
    const called = [...text.plain.matchAll(USES_LOCAL)].flatMap(([, target = '']) => {
      const names = /\.ya?ml$/.test(target) ? [target] : ACTION_FILES.map((name) => normalPath(joinPath(target, name)));
      return names.flatMap((name) =>
        this.#named(name).filter((path) => wordOfPath(path) === name || this.files.folderLinks().size > 0),
      );
    });
    const implied = ACTION_FILES.includes(baseName(text.path))
      ? [wordOfPath(joinPath(folderOf(text.path), 'entrypoint.sh'))]
      : [];
    return [
      ...named.filter((path) => this.files.isScript(path)),
      ...this.handedOver(),
      ...called,
      ...this.#spelledOut(text.files().filter((name) => name.endsWith('.mk'))),
      ...[...implied, ...taskFilesFor(text)].flatMap((name) => this.#named(name)),
      ...this.#furtherTasks(),
    ];
  }

  /** These are kept apart from the scripts that it names, since any new file in their folder alters them. */
  matchedScripts(): string[] {
    const found = this.#matched(() => [this.files.scripts()]);
    // Only their test runner starts these.
    for (const path of found) if (path.endsWith('.bats')) this.#unlikely.add(path);
    return found;
  }

  #importsOf(language: Syntax): string[] {
    const { text } = this;
    const own = folderOf(text.path);
    const isOwnKind = (path: string) => syntaxOfName(path) === language;
    const imported = text.imports().flatMap((name) => {
      const found = this.#modules(name, language);
      return language === 'javascript' && this.files.folderLinks().size === 0
        ? found.filter((path) => filesOfModule(name, language).includes(wordOfPath(path)))
        : found;
    });
    for (const folder of [...(language === 'python' ? [own] : []), ...text.importedFolders()])
      this.lookups.folder(folder);
    const implied = language === 'python' ? this.files.beside(own).filter(isImportedUnnamed) : [];
    const computed = text
      .importedFolders()
      .flatMap((folder) => (folder === '' ? this.files.beside(folder) : this.files.tree.under(folder)));
    return [...imported, ...[...implied, ...computed].filter(isOwnKind)];
  }

  sources(): string[] {
    const { text } = this;
    const imports = new Set(text.imports().map(baseName));
    const named = this.#spelledOut(text.files().filter((name) => isSource(name) && !imports.has(baseName(name))));
    for (const path of named) if (IS_TEST.test(path)) this.#unlikely.add(path);
    const globbed = this.#matched((word) =>
      SOURCE_SYNTAXES.filter((language) => text.mayRunAll(word, language)).map(this.files.sources),
    );
    for (const path of globbed)
      if (globbed.length > MOST_STARTED_BY_GLOB || IS_TEST.test(path)) this.#unlikely.add(path);
    const modules = text.started().flatMap((name) => this.#modules(name, 'python'));
    if (text.language) return [...named, ...this.#importsOf(text.language), ...modules, ...globbed];
    const entries = foldersRunBy(text).flatMap((sources) =>
      ['main.go', 'main.rs', 'program.cs'].filter((name) => sources.test(name)),
    );
    return [
      ...named,
      ...text
        .nodeModules()
        .filter((name) => this.#named(name).length === 0)
        .flatMap((name) => this.#modules(name, 'javascript')),
      ...modules,
      ...entries.flatMap((name) => this.#named(name)),
      ...globbed,
    ];
  }

  manifests(): string[] {
    const { text } = this;
    const mayMove = text.matches(text.language ? RUNS_TASKS_IN_SOURCE : RUNS_TASKS);
    const readsOwn = text.isCommand || text.importsByManifest();
    // A package's script finds the programs of the repository's other packages.
    if (!mayMove && baseName(text.path) === 'package.json') {
      for (const path of this.#manifests()) this.#unlikely.add(path);
      return this.#manifests();
    }
    if (!mayMove) return readsOwn ? this.#manifests().filter((path) => isInside(folderOf(path), text.path)) : [];
    if (!text.matches(IN_WORKSPACES))
      for (const path of this.#manifests()) if (!this.#isNear(folderOf(path))) this.#unlikely.add(path);
    return this.#manifests();
  }

  isVague(): boolean {
    const { text } = this;
    // A folder's `package.json` can say where it starts.
    const modules = text.language === 'javascript' ? text.imports() : text.nodeModules();
    const packages = modules.length === 0 ? [] : this.#named('package.json').map((path) => wordOfPath(folderOf(path)));
    const isPackage = (name: string) =>
      this.files.passesLink(`${name}/`) || packages.some((folder) => folder.endsWith(name));
    if (
      packages.length > 0 &&
      modules.some((name) => isPackage(name) && this.#named(`${name}/package.json`).length > 0)
    )
      return true;
    if (text.language === 'javascript') {
      const mayBeOwn = (name: string) =>
        /^[@~]\//.test(name) || this.#named(`${baseName(name)}/package.json`).length > 0;
      if (text.packages().some(mayBeOwn)) return true;
      const isPlain = (folder: string) => folder !== '' && this.files.tree.resolve(folder).path === folder;
      return text.imports().includes('') || !text.importedFolders().every(isPlain);
    }
    if (text.language) return text.computedImports().some((call) => /["'`]\.\./.test(call));
    const leadsToRoot = text.wildcards().some(({ folder }) => this.files.behindLinks(folder).includes(''));
    return leadsToRoot || text.matches(STARTS_FOLDER) || text.startsComputedModule() || foldersRunBy(text).length > 0;
  }

  linksOf(kind: LinkKind): Links {
    const all = unique(this[kind]());
    return { all, likely: all.filter((path) => !this.#unlikely.has(path)) };
  }
}

/** `scripts` are also actions, workflows and task files. `sources` are the source files that are started or imported. */
export type LinkKind = 'scripts' | 'matchedScripts' | 'handedOver' | 'manifests' | 'sources';

export class Linker {
  readonly #files: LinkedFiles;
  readonly #kept: KeptLinks;

  constructor(tree: Tree) {
    this.#files = new LinkedFiles(tree);
    this.#kept = new KeptLinks(tree);
  }

  linksOf(text: Text, kind: LinkKind): Links {
    return this.#kept.get(text, kind, (lookups) => new LinkSearch(this.#files, text, lookups).linksOf(kind));
  }

  /** Whether a text may also run code that its words do not show. */
  isVague(text: Text): boolean {
    return this.#kept.get(text, 'vague', (lookups) => new LinkSearch(this.#files, text, lookups).isVague());
  }
}

const linkers = weakTable<object, Linker>();

/** The two sides of most changes share one. */
export const linkerOf = (tree: Tree): Linker => cached(linkers(), tree.shape, () => new Linker(tree));
