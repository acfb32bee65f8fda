import { intro, multiselect, select, text } from '@clack/prompts';
import { ENGINE_WORDS } from '../../report/wording/kiro.js';
import { faultInName } from '../../tools/scaffold/agent-name.js';
import type { ToolGroup } from '../../tools/scaffold/blueprint.js';
import { MAIN_VENDOR } from '../../vendors/index.js';
import { answerTo } from './ask.js';

export interface NewOptions {
  template?: string;
  engine?: string;
  role?: string;
  description?: string;
  tools?: ToolGroup[];
  command?: string[];
  write?: string[];
  force?: boolean;
}

export const FROM_SCRATCH = 'none';

export const faultInFolder = (folder: string): string | undefined =>
  /^(\.\/)?(?!\.\.?(\/|$))[\w.@ -]+(\/(?!\.\.)[\w.@ -]+)*(\/(\*\*)?)?$/.test(folder)
    ? undefined
    : 'Name a folder inside the workspace, such as docs or src/api.';

const items = (list = '') =>
  list
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);

async function askFromScratch(
  given: NewOptions,
): Promise<Pick<NewOptions, 'description' | 'tools' | 'command' | 'write'>> {
  const description =
    given.description ??
    (await answerTo(
      text({
        message: 'What is it for?',
        validate: (value) => (value?.trim() ? undefined : 'One sentence is enough.'),
      }),
    ));
  const options: { value: ToolGroup; label: string }[] = [
    { value: 'read', label: 'Read the workspace' },
    { value: 'write', label: 'Write files' },
    { value: 'shell', label: 'Run commands' },
    { value: 'web', label: 'Use the web' },
  ];
  const tools =
    given.tools ??
    (await answerTo(multiselect({ message: 'Which tools does it need?', options, initialValues: ['read'] })));
  const list = async (
    tool: ToolGroup,
    message: string,
    placeholder: string,
    faultIn: (item: string) => string | undefined = () => undefined,
  ) =>
    tools.includes(tool)
      ? items(
          await answerTo(
            text({
              message,
              placeholder,
              defaultValue: '',
              validate: (value) => items(value).map(faultIn).find(Boolean),
            }),
          ),
        )
      : [];
  return {
    description,
    tools,
    write:
      given.write ??
      (await list(
        'write',
        'Which folders may it write without asking? (Enter for none)',
        'such as: docs, test',
        faultInFolder,
      )),
    command:
      given.command ??
      (await list(
        'shell',
        'Which commands may it run without asking? (Enter for none)',
        'such as: npm test, git diff *',
      )),
  };
}

/** Asks for whatever the flags left open. */
export async function askForAgent(
  givenName: string | undefined,
  given: NewOptions,
  templates: Map<string, string>,
): Promise<[string, NewOptions]> {
  intro(`A new ${MAIN_VENDOR.title} agent`);
  const choices = [
    ...[...templates].map(([value, hint]) => ({ value, hint })),
    { value: FROM_SCRATCH, label: 'From scratch' },
  ];
  const template = given.template ?? (await answerTo(select({ message: 'Start from', options: choices })));
  const suggestion = template === FROM_SCRATCH ? {} : { initialValue: template };
  const name = givenName ?? (await answerTo(text({ message: 'Its name', validate: faultInName, ...suggestion })));
  const engines = MAIN_VENDOR.engines
    .toReversed()
    .map(({ name: value }) => ({ value, label: ENGINE_WORDS[value] ?? value }));
  const engine = given.engine ?? (await answerTo(select({ message: 'For which engine?', options: engines })));
  return [name, { ...given, template, engine, ...(template === FROM_SCRATCH && (await askFromScratch(given))) }];
}
