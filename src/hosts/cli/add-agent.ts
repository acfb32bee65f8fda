import { UserError } from '../../common/errors.js';
import { joinPath } from '../../common/paths.js';
import { didYouMean } from '../../common/suggest.js';
import { ownGuardOf } from '../../model/own-guard.js';
import { POLICY_PATH } from '../../policy/team-policy.js';
import { say } from '../../report/wording/say.js';
import { withRole, withTests } from '../../tools/repair/policy-edits.js';
import { type Blueprint, blueprintFrom, ceilingOf, parseTemplate } from '../../tools/scaffold/blueprint.js';
import { fitBlueprint } from '../../tools/scaffold/fit-blueprint.js';
import { projectFacts } from '../../tools/scaffold/project-facts.js';
import { MAIN_VENDOR } from '../../vendors/index.js';
import { code, codes } from '../../wording/quote.js';
import type { Checkout } from './checkout.js';
import { faultInFolder, faultInName, FROM_SCRATCH, type NewOptions } from './new-prompts.js';
import { agentTemplates, policyToEdit, readTemplate } from './templates.js';
import { readToEdit, writeFiles } from './writer.js';

const loadTemplate = (name: string) =>
  parseTemplate(readTemplate(`agents/${name}.md`), readTemplate(`agents/${name}.tests.yml`));

function blueprintOf(
  name: string,
  { template = FROM_SCRATCH, description, tools, command = [], write: folders = [] }: NewOptions,
): Blueprint {
  if (template === FROM_SCRATCH) {
    const fault = folders.map(faultInFolder).find(Boolean);
    if (fault !== undefined) throw new UserError(fault);
    return blueprintFrom({
      description: description ?? `You are ${name}.`,
      tools: tools ?? ['read'],
      commands: command,
      folders,
    });
  }
  const known = agentTemplates();
  if (!known.includes(template)) {
    const advice = didYouMean(template, known);
    throw new UserError(
      `There is no template ${code(template)}. ${advice ? say(advice) : `There are ${codes(known, 20)}.`}`,
    );
  }
  if (tools ?? command.length + folders.length > 0)
    throw new UserError(
      '--tools, --command and --write are for an agent from scratch. With a template, edit the file afterwards.',
    );
  return { ...loadTemplate(template), ...(description !== undefined && { description }) };
}

/** Some engines run only an agent's own hooks, so a new agent would otherwise start unguarded. */
async function withGuardAsInstalled(
  { git, analysis, repository, workspace }: Checkout,
  file: string,
  text: string,
): Promise<string> {
  const [guard] = workspace.hooks.flatMap((hook) => ownGuardOf(hook) ?? []);
  if (!guard) return text;
  const { workspaces } = await analysis.read(repository.tree.with(new Map([[file, text]])));
  const withAgent = workspaces.find(({ root }) => root === workspace.root) ?? workspace;
  const site = { root: workspace.root, workspace: withAgent, read: (name: string) => readToEdit(git, name) };
  return (await MAIN_VENDOR.edits()).guardHooks(site, guard.failsClosed).get(file) ?? text;
}

export const templateDescriptions = (): Map<string, string> =>
  new Map(agentTemplates().map((template) => [template, loadTemplate(template).description]));

/** Writes an agent with its role and tests. */
export async function addAgent(
  checkout: Checkout,
  name: string,
  options: NewOptions,
  mayReplace: (file: string) => Promise<boolean>,
) {
  const { git, workspace, analysis, repository } = checkout;
  const fault = faultInName(name);
  if (fault !== undefined) throw new UserError(`${code(name)} cannot name an agent. ${fault}`);

  const isFromScratch = (options.template ?? FROM_SCRATCH) === FROM_SCRATCH;
  const project = isFromScratch ? undefined : await projectFacts(repository.tree, workspace.root);
  const blueprint = project ? fitBlueprint(blueprintOf(name, options), project) : blueprintOf(name, options);
  const engine = (await MAIN_VENDOR.model()).engines
    .filter(({ name }) =>
      options.engine === undefined ? analysis.engines.some((judged) => judged.name === name) : name === options.engine,
    )
    .reduce((_, newer) => newer);
  if (!engine.write) throw new Error(`The ${engine.name} engine writes no agents.`);
  const { path: inWorkspace, text: agentText } = await engine.write(name, blueprint);
  const file = joinPath(workspace.root, inWorkspace);
  const rival = workspace.agentFiles.find(
    (agent) => agent.id === name && agent.file.document && agent.file.name !== inWorkspace,
  );
  if (rival) throw new UserError(`${code(rival.file.name)} already has the id ${code(name)}. Choose another name.`);
  if (readToEdit(git, file) !== undefined && !(await mayReplace(file)))
    throw new UserError(`${code(file)} already exists. --force replaces it.`);

  const role = options.role ?? (isFromScratch ? name : (options.template ?? name));
  const policy = await policyToEdit(git);
  const hasTests = policy.tests.some((test) => test.agent === name);
  const policyText = withTests(
    withRole(policy.content, policy.roles, role, name, ceilingOf(blueprint)),
    hasTests ? [] : blueprint.tests.map((test) => ({ agent: name, ...test })),
  );
  await writeFiles(
    git,
    new Map([
      [file, await withGuardAsInstalled(checkout, file, agentText)],
      [POLICY_PATH, policyText],
    ]),
  );
  return {
    file,
    role,
    hasTests,
    isFitted: project !== undefined,
    joinsRole: policy.roles.some((item) => item.name === role),
  };
}
