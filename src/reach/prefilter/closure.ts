// Follows the names in a text from file to file, with no parser. That tells at little cost whether a command can lead
// to a changed file, and whether a CI job can lead to an agent. Only then is the code interpreted.
import { cached, lazy, memoize, memoizeWeakly, unique } from '../../common/collections.js';
import { LIMITS } from '../../common/limits.js';
import { baseName, foldCase, folderOf, foldersUpFrom, isInside, joinPath } from '../../common/paths.js';
import { isDataName, syntaxOfName } from '../../shell/languages.js';
import type { Tree } from '../../tree/tree.js';
import { isInOwnFolder } from '../own-folder.js';
import { PYTHON_INDIRECT_MODULES } from '../task-files.js';
import {
  type FileName,
  fitsFile,
  fitsFolder,
  type FolderName,
  indexOf,
  type Names,
  namesIn,
  stemsOf,
} from './names.js';
import { foldersRunBy, isManifest, MANIFESTS, runsScripts, taskFilesFor, tasksIn, taskTest } from './tasks.js';
import { plainText } from './words.js';

/** A command, a workflow, a script or one task of a manifest. */
export class Text {
  readonly plain: string;
  /** Whether it is in a language with imports. */
  readonly isSource: boolean;

  constructor(
    readonly path: string,
    text: string,
    /** A hook's own command may run all code in a folder that it names. */
    readonly isCommand = false,
  ) {
    const syntax = syntaxOfName(path);
    this.isSource = syntax !== undefined && syntax !== 'shell';
    const joined = this.isSource ? text.replace(/import\s*\([^)]*\)/g, (list) => list.replaceAll('\n', ' ')) : text;
    // In source code a quote parts two words, where in a shell it may stand inside one.
    const spaced = this.isSource ? joined.replace(/["']/g, ' ') : joined;
    this.plain = plainText(spaced, syntax === 'javascript' ? /^[ \t]*(\/\/|\* ).*/gm : undefined);
  }

  readonly names = lazy((): Names => namesIn(this.plain));
  readonly matches = memoize((pattern: RegExp) => pattern.test(this.plain));
  readonly mayStart = lazy(() => taskTest(this.plain, this.names().words));
  readonly taskFiles = lazy(() => taskFilesFor(this.names().words).map((name) => name.toLowerCase()));
  readonly runSources = lazy(() => foldersRunBy(this.plain));
}

const textsOf = memoizeWeakly((owner: { text: string }) => memoize((path: string) => new Text(path, owner.text)));

/** The same object for the same content, so that its words are read once for all commits. */
export const textOf = (path: string, content: { text: string }): Text => textsOf(content)(path);

/** Where a module's name is computed, or comes from a manifest. */
const COMPUTED_IN_SOURCE = /\b(require|import|import_module|__import__|run_module)\s*\((?! [\w@:./-]+ \s*\))|from\s+#/;
const COMPUTED_IN_SHELL = /\s-m\s+\$|\b(node|tsx|bun)\s+(\$|\.\/?(\s|$))/;

const ACTION_FILES = ['action.yml', 'action.yaml'];

/** `may-run` is source code in a whole folder, or an import from outside a script's own: too much to read here. */
type Use = 'runs' | 'may-run' | 'reads';

interface Links {
  texts: Text[];
  /** Files to fetch before `texts` is complete. */
  missing: string[];
  isVague: boolean;
}

/** All that some texts may lead to. */
export interface Closure {
  texts: Text[];
  missing: string[];
  /** Whether code that was not read may lead further. */
  isVague: boolean;
  isPastLimit: boolean;
}

export class Prefilter {
  readonly #links = new Map<Text, Links>();

  constructor(readonly tree: Tree) {}

  #isScript(path: string): boolean {
    const syntax = syntaxOfName(path);
    if (syntax === 'shell' || (syntax === undefined && !baseName(path).includes('.'))) return true;
    return !isDataName(path) && this.tree.entry(path)?.kind === 'executable';
  }

  /** What lies behind a link to a folder is not listed under the link's name. */
  #passesLink(tail: string): boolean {
    return this.#folderLinks().some((name) => `/${tail}/`.includes(`/${name}/`));
  }

  readonly #folderLinks = lazy(() =>
    this.tree.links.filter((link) => this.tree.resolve(link).kind === 'folder').map((link) => foldCase(baseName(link))),
  );

  #useByName(text: Text, path: string): Use | undefined {
    const { files } = text.names();
    const fits = (name: FileName) =>
      fitsFile(this.#passesLink(name.tail) ? { ...name, tail: baseName(name.tail) } : name, path);
    const names = stemsOf(path).flatMap((stem) => files.get(stem)?.filter(fits) ?? []);
    if (names.length === 0) return undefined;
    const isModule = names.some((name) => name.isModule);
    if (isManifest(path)) return 'reads';
    if (isDataName(path)) {
      const isCalledWorkflow = /^\.github\/workflows\//.test(path) && text.plain.includes(`/${path.toLowerCase()}`);
      return isCalledWorkflow || (isModule && !text.isSource && path.endsWith('.txt')) ? 'runs' : 'reads';
    }
    const isImport = text.isSource && !this.#isScript(path) && names.every((name) => name.isModule);
    if (!isImport || isInOwnFolder(text.path, path)) return 'runs';
    const syntax = syntaxOfName(text.path);
    if (syntax !== syntaxOfName(path)) return undefined;
    // JavaScript leaves its folder only by a relative path.
    return syntax !== 'javascript' || /\.\.?\//.test(text.plain) ? 'may-run' : undefined;
  }

  #useInFolder(text: Text, name: FolderName, path: string): Use | undefined {
    if (!fitsFolder(name, path)) return undefined;
    if (this.#isScript(path)) return 'runs';
    if (ACTION_FILES.includes(baseName(path)))
      return text.plain.includes(`/${folderOf(path).toLowerCase()}`) ? 'runs' : undefined;
    const syntax = syntaxOfName(path);
    if (syntax === undefined) return 'reads';
    const { interpreted, listsFolders } = text.names();
    const isListed = name.isGlob || listsFolders;
    return text.isCommand || (isListed && (text.isSource || interpreted.has(syntax))) ? 'may-run' : undefined;
  }

  /** What a text takes in without naming it: a runner's file, and what lies beside it. */
  #useUnnamed(text: Text, path: string): Use | undefined {
    const name = baseName(path).toLowerCase();
    if (text.taskFiles().includes(name)) return 'runs';
    if (text.runSources().some((sources) => sources.test(path)))
      return /^(main|program)\./.test(name) ? 'runs' : 'may-run';
    if (ACTION_FILES.includes(path) && /uses:\s*\.\/?\s/.test(text.plain)) return 'runs';
    const isBeside = isInOwnFolder(text.path, path);
    if (text.names().listsFolders && (isBeside || !path.includes('/')) && this.#isScript(path)) return 'runs';
    if (!isBeside) return undefined;
    if (name === 'entrypoint.sh' && ACTION_FILES.includes(baseName(text.path))) return 'runs';
    const shadows =
      text.path.endsWith('.py') &&
      name.includes('.py') &&
      stemsOf(path).some((stem) => PYTHON_INDIRECT_MODULES.includes(stem));
    return shadows ? 'runs' : undefined;
  }

  #usesOf(text: Text, path: string, folders = text.names().folders): (Use | undefined)[] {
    return [
      this.#useByName(text, path),
      this.#useUnnamed(text, path),
      ...folders.map((name) => this.#useInFolder(text, name, path)),
    ];
  }

  /** Whether a text bears on a file, which need not exist. */
  uses(text: Text, path: string): boolean {
    return isManifest(path) || path.includes('node_modules/') || this.#usesOf(text, path).some(Boolean);
  }

  /** Whether a file is code that a text leads on to. */
  runs(text: Text, path: string): boolean {
    return path === text.path || isManifest(path) || this.#usesOf(text, path).includes('runs');
  }

  /** The files that are worth asking about, each with the folder's name that leads to it. */
  #candidates(text: Text): [path: string, folders: FolderName[]][] {
    const { tree } = this;
    const { withStem, foldersNamed } = indexOf(tree);
    const { files, folders, listsFolders } = text.names();
    const stems = [...files.keys(), ...text.taskFiles().flatMap(stemsOf), 'action', 'entrypoint'];
    if (text.path.endsWith('.py')) stems.push(...PYTHON_INDIRECT_MODULES);
    if (text.runSources().length > 0) stems.push('main', 'program');
    const beside = listsFolders ? ['', folderOf(text.path)].flatMap(this.#scriptsUnder) : [];
    const named = [...stems.flatMap(withStem), ...beside];

    const below = (name: FolderName) => {
      const mayRunSources = text.isCommand || name.isGlob || listsFolders;
      return foldersNamed(name).flatMap((folder) => [
        ...this.#scriptsUnder(folder),
        ...ACTION_FILES.map((file) => joinPath(folder, file)).filter((path) => tree.entry(path)),
        ...(mayRunSources ? this.#sourceSamplesUnder(folder) : []),
      ]);
    };
    return [
      ...unique(named).map((path): [string, FolderName[]] => [path, []]),
      ...folders.flatMap((name) => below(name).map((path): [string, FolderName[]] => [path, [name]])),
    ];
  }

  readonly #scriptsUnder = memoize((folder: string) => this.tree.under(folder).filter((path) => this.#isScript(path)));

  /** One source file for each ending is enough to tell that a folder holds code which is not read. */
  readonly #sourceSamplesUnder = memoize((folder: string) => {
    const byEnding = new Map(this.tree.under(folder).map((path) => [path.slice(path.lastIndexOf('.')), path]));
    return [...byEnding.values()].filter((path) => syntaxOfName(path));
  });

  #manifestsFor(text: Text): string[] {
    const around = foldersUpFrom(folderOf(text.path)).flatMap((folder) =>
      MANIFESTS.map((name) => joinPath(folder, name)),
    );
    const mayMove = runsScripts(text.plain) || /\b(npx|uvx?|poetry|pdm)\b/.test(text.plain);
    const all = mayMove ? MANIFESTS.flatMap(stemsOf).flatMap(indexOf(this.tree).withStem).filter(isManifest) : [];
    return unique([...around.filter((path) => this.tree.entry(path)), ...all]).filter(
      (path) => !isInside('node_modules', path),
    );
  }

  #linksOf(text: Text): Links {
    const { tree } = this;
    const computed = text.isSource ? COMPUTED_IN_SOURCE : COMPUTED_IN_SHELL;
    const passesLink = text.names().folders.some(({ tail, isGlob }) => isGlob && this.#passesLink(tail));
    const isVague = passesLink || computed.test(text.plain) || text.runSources().length > 0;
    const links: Links = { texts: [], missing: [], isVague };
    const contentOf = (named: string) => {
      const { kind, path } = tree.resolve(named);
      if (kind === 'file' && !tree.isLoaded(path)) links.missing.push(path);
      const content = kind === 'file' && tree.isLoaded(path) ? tree.content(path) : undefined;
      if (content && 'text' in content) return content;
      links.isVague ||= content !== undefined && syntaxOfName(path) !== undefined;
      return undefined;
    };

    for (const [path, folders] of this.#candidates(text)) {
      const uses = this.#usesOf(text, path, folders);
      const content = uses.includes('runs') && contentOf(path);
      if (content) links.texts.push(textOf(path, content));
      else links.isVague ||= uses.includes('may-run');
    }
    for (const path of text.isSource && !runsScripts(text.plain) ? [] : this.#manifestsFor(text)) {
      const content = contentOf(path);
      const tasks = content ? tasksIn(path, content).filter(text.mayStart()) : [];
      links.texts.push(...tasks.map((task) => textOf(path, task)));
    }
    return links;
  }

  /** As far as the files are at hand. */
  closureSoFar(starts: readonly Text[]): Closure {
    const texts = new Set(starts);
    const missing = new Set<string>();
    let isVague = false;
    for (const text of texts) {
      if (texts.size + missing.size > LIMITS.importedFiles)
        return { texts: [...texts], missing: [], isVague: true, isPastLimit: true };
      const links = cached(this.#links, text, () => this.#linksOf(text));
      if (links.missing.length > 0) this.#links.delete(text);
      for (const next of links.texts) texts.add(next);
      for (const path of links.missing) missing.add(path);
      isVague ||= links.isVague;
    }
    return { texts: [...texts], missing: [...missing], isVague, isPastLimit: false };
  }

  /** Fetches one level of files at a time. */
  async closure(starts: readonly Text[]): Promise<Closure> {
    for (;;) {
      const closure = this.closureSoFar(starts);
      if (closure.missing.length === 0) return closure;
      await this.tree.load(closure.missing);
    }
  }
}

export const prefilterOf = memoizeWeakly((tree: Tree) => new Prefilter(tree));

/** Whether some text may match. One that was not read may. */
export const mayMention = ({ texts, missing, isPastLimit }: Closure, pattern: RegExp): boolean =>
  isPastLimit || missing.length > 0 || texts.some((text) => text.matches(pattern));
