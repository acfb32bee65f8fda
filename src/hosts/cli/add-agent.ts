import { UserError } from '../../common/errors.js';
import { joinPath } from '../../common/paths.js';
import { didYouMean } from '../../common/suggest.js';
import { ownGuardOf } from '../../model/own-guard.js';
import { POLICY_PATH } from '../../policy/team-policy.js';
import { say } from '../../report/wording/say.js';
import { withRole, withTests } from '../../tools/repair/policy-edits.js';
import { clashIn, faultInName, otherWorkspaceWith } from '../../tools/scaffold/agent-name.js';
import { type Blueprint, blueprintFrom, ceilingOf, parseTemplate } from '../../tools/scaffold/blueprint.js';
import { fitBlueprint } from '../../tools/scaffold/fit-blueprint.js';
import { projectFacts } from '../../tools/scaffold/project-facts.js';
import { MAIN_VENDOR } from '../../vendors/index.js';
import { code, codes } from '../../wording/quote.js';
import { wouldIgnore } from '../git/ignored-files.js';
import type { Checkout } from './checkout.js';
import { faultInFolder, FROM_SCRATCH, type NewOptions } from './new-prompts.js';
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

const nameRefused = (why: string) => new UserError(`${why} Choose another name.`);

/** Writes an agent with its role and tests. */
export async function addAgent(
  checkout: Checkout,
  name: string,
  options: NewOptions,
  mayReplace: (file: string) => Promise<boolean>,
) {
  const { git, workspace, analysis, repository } = checkout;
  const fault = faultInName(name);
  if (fault !== undefined) throw new UserError(`${code(name, 40)} cannot name an agent. ${fault}`);

  const isFromScratch = (options.template ?? FROM_SCRATCH) === FROM_SCRATCH;
  const project = isFromScratch ? undefined : await projectFacts(repository.tree, workspace.root);
  const blueprint = project ? fitBlueprint(blueprintOf(name, options), project) : blueprintOf(name, options);
  const engine = (await MAIN_VENDOR.model()).engines
    .filter(({ name }) =>
      options.engine === undefined ? analysis.engines.some((judged) => judged.name === name) : name === options.engine,
    )
    .reduce((_, newer) => newer);
  if (!engine.write) throw new Error(`The ${engine.name} engine writes no agents.`);
  const { path: inWorkspace, text: agentText } = await engine.write(
    name,
    blueprint,
    workspace.agentFiles.flatMap(({ file }) => file.document ?? []),
  );
  const file = joinPath(workspace.root, inWorkspace);
  const clash = clashIn(workspace, name, inWorkspace);
  if (clash !== undefined) throw nameRefused(clash);

  // A test of an agent that no commit holds would fail in every other checkout.
  const isLocal = (await wouldIgnore(git, file)) && !(await wouldIgnore(git, POLICY_PATH));
  const role = options.role ?? (isLocal ? undefined : isFromScratch ? name : (options.template ?? name));
  const policy = await policyToEdit(git);
  const addsTests = !isLocal && !policy.tests.some((test) => test.agent === name);
  const policyText = withTests(
    role === undefined ? policy.content : withRole(policy.content, policy.roles, role, name, ceilingOf(blueprint)),
    addsTests ? blueprint.tests.map((test) => ({ agent: name, ...test })) : [],
  );
  const other = policyText === policy.content ? undefined : otherWorkspaceWith(repository, workspace, name);
  if (other)
    throw nameRefused(
      `The workspace ${code(`${other.root || '.'}/`)} has an agent ${code(name)} too, which would come under the new role and tests.`,
    );
  if (readToEdit(git, file) !== undefined && !(await mayReplace(file)))
    throw nameRefused(`${code(file)} already exists.`);
  const files = new Map([[file, await withGuardAsInstalled(checkout, file, agentText)]]);
  await writeFiles(git, policyText === policy.content ? files : files.set(POLICY_PATH, policyText));
  return {
    file,
    role,
    addsTests,
    isLocal,
    isFitted: project !== undefined,
    joinsRole: policy.roles.some((item) => item.name === role),
  };
}
