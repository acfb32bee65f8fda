// The workflow that `init` writes, and the address of the action in it.
import { text } from '@clack/prompts';
import { UserError } from '../../common/errors.js';
import { PRODUCT } from '../../common/product.js';
import { faultInAddress } from '../../policy/gate-address.js';
import { code } from '../../wording/quote.js';
import { answerTo } from './ask.js';
import { readTemplate } from './templates.js';

export const WORKFLOW_PATH = '.github/workflows/agent-fence.yml';

const USES = /(?<=uses: ["']?)[^\s"']+/g;

const addressIn = (workflow: string) => workflow.match(USES)?.find((address) => !faultInAddress(address));
const templateAddress = () => addressIn(readTemplate('workflow.yml')) ?? '';
const repositoryOf = (address: string) => address.replace(/@.*/, '');

/** Until the package has a homepage, the template's address is a placeholder. */
const isPlaceholder = (address: string) =>
  PRODUCT.homepage === '' && repositoryOf(address) === repositoryOf(templateAddress());

export function refuseBadAddress(address: string): void {
  const fault = faultInAddress(address);
  if (fault) throw new UserError(`${code(address)} is no address for the action. ${fault}`);
}

/** With no release, an address takes the template's. */
export const workflowWith = (address: string): string =>
  readTemplate('workflow.yml').replace(address.includes('@') ? USES : /(?<=uses: )[^@]+/, address);

/** Whether a workflow is the template with some address, so that writing another address loses nothing else. */
export const isUnedited = (workflow: string): boolean =>
  workflow.replaceAll('\r\n', '\n') === workflowWith(addressIn(workflow) ?? '');

/** The address that the repository already uses stays. Only a placeholder is worth a question. */
export async function chooseAddress(existing: string | undefined, mayAsk: boolean): Promise<string> {
  const known = addressIn(existing ?? '') ?? templateAddress();
  if (!mayAsk || !isPlaceholder(known)) return known;
  const answer = await answerTo(
    text({
      message: "Where is your team's copy of the action? Press Enter if there is none yet.",
      placeholder: 'OWNER/agent-fence',
      validate: (address = '') => (address.trim() === '' ? undefined : faultInAddress(address.trim())),
    }),
  );
  return answer.trim() || known;
}

/** What the user has to know about the address in a workflow. */
export function noteOnAddress(workflow: string): string | undefined {
  const address = addressIn(workflow);
  if (address === undefined) return undefined;
  return isPlaceholder(address)
    ? `The workflow uses ${code(address)}, which is not published. On GitHub its job would fail, or run the code of whoever takes that name. So before you push it, put a copy of agent-fence in your own account, tag it \`v1\`, and run \`agent-fence init --action OWNER/agent-fence\`.`
    : `The workflow uses ${code(address)}.`;
}
