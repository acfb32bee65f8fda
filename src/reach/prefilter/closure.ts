// Follows the names in a text from file to file, with no parser. That tells at little cost whether a command can lead
// to a changed file, and whether a CI job can lead to an agent. Only then is the code interpreted.
import { lazy, memoizeWeakly, unique } from '../../common/collections.js';
import { LIMITS } from '../../common/limit-table.js';
import { baseName, folderOf } from '../../common/paths.js';
import { isDataName, syntaxOfName } from '../../shell/languages.js';
import type { Tree } from '../../tree/tree.js';
import { isInOwnFolder } from '../own-folder.js';
import { fitsWildcard, isModule, Linker } from './links.js';
import { withoutEnding, wordOfPath } from './path-index.js';
import { foldersRunBy, isManifest, taskFilesFor, tasksIn, taskTest } from './tasks.js';
import { type Text, textOf, type Wildcard } from './text.js';

/** All that some texts may lead to. */
export interface Closure {
  texts: Text[];
  /** The files that are followed, also those that could not be read. */
  paths: ReadonlySet<string>;
  /** Files to fetch before it is complete. */
  missing: string[];
  /** Whether code that was not read may lead further. */
  isVague: () => boolean;
  isPastLimit: boolean;
}

/** What is asked: whether texts lead to a mention, or which files some commands may use. */
export type Goal = 'mentions' | 'commands';

const mayStartIn = memoizeWeakly((text: Text) => taskTest(text.plain, text.words()));

export class Prefilter {
  readonly #linker: Linker;

  constructor(private readonly tree: Tree) {
    this.#linker = new Linker(tree);
  }

  /**
   * As far as the files are at hand. An imported file is read, but what it leads to is not. To find a mention, the
   * likely links are enough. To rule out that a file is used, all count, and a vague one settles the question.
   */
  closureSoFar(starts: readonly Text[], goal: Goal): Closure {
    const { tree } = this;
    const [texts, imported] = [new Set(starts), new Set<Text>()];
    const [paths, missing] = [new Set<string>(), new Set<string>()];
    let isVague = false;
    const contentOf = (named: string) => {
      const { kind, path } = tree.resolve(named);
      paths.add(named).add(path);
      if (kind !== 'file') return undefined;
      if (!tree.isLoaded(path)) return void missing.add(path);
      const content = tree.content(path);
      isVague ||= 'problem' in content;
      return 'text' in content ? content : undefined;
    };
    const addTo = (set: Set<Text>, path: string) => {
      const content = contentOf(path);
      if (content) set.add(textOf(path, content));
    };

    for (const text of texts) {
      if (paths.size > LIMITS.importedFiles || (isVague && goal === 'commands')) break;
      const links = this.#linker.linksOf(text);
      isVague ||= links.isVague;
      const counts = (path: string) => goal !== 'mentions' || !links.unlikely.has(path);
      for (const path of links.started.filter(counts)) addTo(texts, path);
      for (const path of links.imported.filter(counts)) addTo(imported, path);
      for (const path of links.manifests.filter(counts)) {
        const content = contentOf(path);
        for (const task of content ? tasksIn(path, content).filter(mayStartIn(text)) : [])
          texts.add(textOf(path, task));
      }
    }

    const isPastLimit = paths.size > LIMITS.importedFiles;
    const leadsOn = (text: Text) => {
      const links = this.#linker.linksOf(text);
      return (
        links.isVague ||
        links.manifests.length > 0 ||
        [...links.started, ...links.imported].some((path) => !paths.has(path))
      );
    };
    return {
      texts: unique([...texts, ...imported]),
      paths,
      missing: isPastLimit || (isVague && goal === 'commands') ? [] : [...missing],
      isVague: lazy(() => isVague || isPastLimit || [...imported].some(leadsOn)),
      isPastLimit,
    };
  }

  /** Fetches one level of files at a time. */
  async closure(starts: readonly Text[], goal: Goal): Promise<Closure> {
    for (;;) {
      const closure = this.closureSoFar(starts, goal);
      if (closure.missing.length === 0) return closure;
      await this.tree.load(closure.missing);
    }
  }

  /** Whether a text may name a file, which need not exist. */
  #names(text: Text, path: string): boolean {
    const word = wordOfPath(path);
    const name = baseName(word);
    if (text.plain.includes(name) || taskFilesFor(text.words()).some((file) => file.toLowerCase() === name))
      return true;
    const language = syntaxOfName(path);
    if (
      language &&
      text.language &&
      isInOwnFolder(text.path, path) &&
      (language === text.language || name.startsWith('__'))
    )
      return true;
    const isCode = language !== undefined || word.endsWith('.json');
    const modules = isCode
      ? [...text.imports(), ...text.started(), ...(language === 'javascript' ? text.operands() : [])]
      : [];
    if (
      modules.some((module) => isModule(module, path)) ||
      (/\.(exe|cmd|bat)$/.test(name) && text.words().has(withoutEnding(name)))
    )
      return true;
    if (/^action\.ya?ml$|^entrypoint\.sh$/.test(name) && text.plain.includes('uses:')) return true;
    if (foldersRunBy(text.plain).some((sources) => sources.test(path))) return true;

    // Source code in a whole folder runs only by an interpreter. Anything else may be a script, or a guard's data.
    const mayRun =
      language === undefined ||
      language === 'shell' ||
      [...text.interpreters().values()].includes(language) ||
      this.#linker.isScript(path);
    const fits = (wildcard: Wildcard) =>
      wildcard.folder === ''
        ? !isDataName(path) && word.endsWith(wildcard.ending) && folderOf(path) === folderOf(text.path)
        : fitsWildcard(wildcard, path);
    const isInNamedFolder =
      language === undefined &&
      text.files().some((folder) => folder !== '' && fitsWildcard({ folder, ending: '' }, path));
    return isInNamedFolder || text.wildcards().some((wildcard) => (mayRun || wildcard.isInCommand) && fits(wildcard));
  }

  /** Whether some texts may run or read a file. */
  uses({ texts, paths }: Closure, path: string): boolean {
    if (texts.length === 0) return false;
    return (
      paths.has(path) ||
      isManifest(path) ||
      path.includes('node_modules/') ||
      texts.some((text) => this.#names(text, path))
    );
  }

  /** Whether a change to a file may alter what some texts lead to. */
  dependsOn(closure: Closure, path: string): boolean {
    if (closure.paths.has(path)) return true;
    const isNew = this.tree.entry(path) === undefined;
    const mayBeCode = !isDataName(path) || /\.(ya?ml|toml|jsonc?)$/.test(path);
    // A file that is there and is not followed can only come to be by its executable bit.
    return (isNew ? mayBeCode : !baseName(path).includes('.')) && this.uses(closure, path);
  }
}

export const prefilterOf = memoizeWeakly((tree: Tree) => new Prefilter(tree));

/** Whether some text may match. One that was not read may. */
export const mayMention = ({ texts, missing, isPastLimit }: Closure, pattern: RegExp): boolean =>
  isPastLimit || missing.length > 0 || texts.some((text) => text.mentions(pattern));
