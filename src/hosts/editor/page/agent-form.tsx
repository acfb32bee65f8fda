import type { AgentView } from '../../../report/html/agent-view.js';
import { Choices } from './choices.js';
import { PatternSection, type Shared } from './patterns.js';

export function AgentForm({ form, ...shared }: Shared & { form: NonNullable<AgentView['form']> }) {
  return (
    <>
      <section class="card">
        <Choices group={form.tools} {...shared} />
      </section>
      {form.parts.map(({ title, groups, sections }) => (
        <section class="card" key={title}>
          <h2>{title}</h2>
          <p class="note">
            A deny beats an allow. The workspace can be read, and anything else that no pattern names asks first.
          </p>
          {groups.map((group) => (
            <Choices key={group.id} group={group} {...shared} />
          ))}
          <h3 class="unseen">Patterns</h3>
          {sections.map((section) => (
            <PatternSection key={section.subject} section={section} {...shared} />
          ))}
        </section>
      ))}
    </>
  );
}
