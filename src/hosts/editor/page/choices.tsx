import type { ChoicesView } from '../../../report/html/agent-view.js';
import { FieldFindings } from './field-findings.js';
import type { Shared } from './patterns.js';

export function Choices({ group: { id, title, choices }, drafting, notes }: Shared & { group: ChoicesView }) {
  const isOn = (name: string) =>
    (
      drafting.draft.choices.find((choice) => choice.group === id && choice.name === name) ??
      choices.find((choice) => choice.name === name)
    )?.isOn;
  return (
    <fieldset class="choices">
      <legend>{title}</legend>
      {choices.map(({ name, through, spot }) => (
        <label key={name}>
          <input
            type="checkbox"
            data-spot={spot}
            checked={isOn(name)}
            onChange={({ currentTarget }) => drafting.setChoice(id, name, currentTarget.checked)}
          />
          <code>{name}</code>
          {through !== undefined && isOn(through) !== false && <small>on through {through}</small>}
        </label>
      ))}
      <div class="entry-notes">
        <FieldFindings findings={notes.flatMap(({ list, findings }) => (list === id ? findings : []))} />
      </div>
    </fieldset>
  );
}
