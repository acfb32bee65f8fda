import type { AgentView } from '../../../report/html/agent-view.js';
import type { EntryNote } from '../../../report/html/preview-view.js';
import { Choices } from './choices.js';
import type { Drafting } from './draft.js';
import { PatternSection } from './patterns.js';

interface Props {
  form: NonNullable<AgentView['form']>;
  drafting: Drafting;
  notes: EntryNote[];
}

export function AgentForm({ form, drafting, notes }: Props) {
  return (
    <>
      <section class="card">
        <Choices group={form.tools} drafting={drafting} />
      </section>
      {form.parts.map(({ title, groups, sections }) => (
        <section class="card" key={title}>
          <h2>{title}</h2>
          <p class="note">
            A deny beats an allow. The workspace can be read, and anything else that no pattern names asks first.
          </p>
          {groups.map((group) => (
            <Choices key={group.id} group={group} drafting={drafting} />
          ))}
          <h3 class="unseen">Patterns</h3>
          {sections.map((section) => (
            <PatternSection key={section.subject} section={section} drafting={drafting} notes={notes} />
          ))}
        </section>
      ))}
    </>
  );
}
