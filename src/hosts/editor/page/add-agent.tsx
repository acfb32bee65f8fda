import { useRef, useState } from 'preact/hooks';
import { Card } from '../../../report/html/card.js';
import type { AnswerOf } from '../protocol.js';
import { call } from './calls.js';
import { Notice } from './notice.js';

interface Props {
  title: string;
  view: Pick<AnswerOf<'overview'>, 'templates' | 'templatesFor'>;
  name: string;
  setName: (name: string) => void;
  onAdded: (path: string) => void;
}

export function AddAgent({ title, view: { templates, templatesFor }, name, setName, onAdded }: Props) {
  const [template, setTemplate] = useState(templates[0]?.name ?? '');
  const [problem, setProblem] = useState<string>();
  // Its name is cleared once it is added, after which a second Enter would add another under the template's name.
  const isAdding = useRef(false);

  function submit(event: Event) {
    event.preventDefault();
    if (isAdding.current) return;
    isAdding.current = true;
    setProblem(undefined);
    call('create', { name: name.trim() || template, template }).then(
      ({ path }) => onAdded(path),
      (error: unknown) => {
        isAdding.current = false;
        setProblem((error as Error).message);
      },
    );
  }

  return (
    <Card
      id="add-agent"
      title={title}
      note={`This writes a ${templatesFor} agent that fits this project, with a role and tests unless git ignores its file.`}
    >
      <form onSubmit={submit}>
        <fieldset class="templates">
          <legend class="unseen">Template</legend>
          {templates.map(({ name: option, description }) => (
            <label>
              <input type="radio" name="template" checked={option === template} onChange={() => setTemplate(option)} />
              <b>{option}</b>
              <small>{description}</small>
            </label>
          ))}
        </fieldset>
        <div class="entry named">
          <label for="agent-name">Name</label>
          <input
            id="agent-name"
            value={name}
            placeholder={template}
            spellcheck={false}
            autocomplete="off"
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
          <button class="primary">Add the agent</button>
        </div>
        {problem !== undefined && <Notice level="error" text={problem} />}
      </form>
    </Card>
  );
}
