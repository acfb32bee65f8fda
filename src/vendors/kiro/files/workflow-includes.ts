// An `include` node brings the steps of another recipe into a workflow. How Kiro resolves its `path` is not documented.
import { canonical } from '../../../common/digest.js';
import { joinPath, normalPath } from '../../../common/paths.js';
import type { Parsed } from '../../../load/vendor.js';
import type { Doubt } from '../../../model/model.js';
import type { Node } from '../../../syntax/node.js';
import type { KiroFile } from './formats.js';

const FOLDER = '.kiro/workflows';

export const isTemplate = (text: string): boolean => /\{\{|\$\{/.test(text);

const isInclude = (node: Node) => node.get('type')?.text === 'include';

/** Whether its inputs can choose an agent, a watch's command or a further recipe. */
const isSteeredByInputs = (recipe: Node) =>
  recipe
    .descendants()
    .some(
      (node) => (node.key === 'agent' || node.key === 'config' || isInclude(node)) && isTemplate(canonical(node.value)),
    );

function doubtAbout({ tree, root, strays }: Parsed, workflows: KiroFile[], file: KiroFile, include: Node): Doubt[] {
  const path = include.get('path')?.text ?? '';
  const targets = ['', FOLDER]
    .map((folder) => tree.resolve(normalPath(joinPath(joinPath(root, folder), path))))
    .flatMap((target) => (target.kind === 'file' ? target : []));
  const recipes = targets.map((target) => workflows.find(({ source }) => source.path === target.path)?.loaded);
  // Anyone can already run a workflow of this workspace, and its steps are compared where they stand.
  if (recipes.length > 0 && recipes.every((recipe) => recipe && !isSteeredByInputs(recipe))) return [];

  // A recipe that is not read may include others beside it.
  const isUnread = recipes.includes(undefined) || isTemplate(path);
  const others = strays.filter(({ name }) => isUnread && name.startsWith(`${FOLDER}/`) && !name.endsWith('.md'));
  const unread = [...targets.filter((_, index) => !recipes[index]), ...others];
  const inputs = include.get('inputs')?.value;
  const defaults = isTemplate(canonical([path, inputs])) ? file.loaded?.get('inputs')?.value : undefined;
  return [
    {
      path: file.name,
      content: canonical([path, inputs, defaults, unread.map((item) => tree.entry(item.path)?.id)]),
      mayApply: false,
      reason: { kind: 'workflow-include', path, isSteered: recipes.length > 0 && !isUnread },
      origin: include.get('path') ?? include,
    },
  ];
}

/** The includes whose steps cannot be told. */
export const includeDoubts = (parsed: Parsed, workflows: KiroFile[]): Doubt[] =>
  workflows.flatMap((file) =>
    (file.loaded?.descendants() ?? []).filter(isInclude).flatMap((node) => doubtAbout(parsed, workflows, file, node)),
  );
