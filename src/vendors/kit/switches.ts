// The usual shapes of a setting, as switches. Each `says` is a clause that a report shows as the change.
import { canonical, digest } from '../../common/digest.js';
import { fileOrigin, type Origin } from '../../common/origin.js';
import type { Switch, SwitchState } from '../../model/model.js';
import type { Severity } from '../../model/severity.js';
import type { Language } from '../../patterns/language.js';
import type { Node } from '../../syntax/node.js';
import { code } from '../../wording/quote.js';
import { note } from './note.js';

export interface SwitchSpec {
  name: string;
  severity: Severity;
  /** The `capability` of its changes. */
  topic?: string;
  /** Whether it confines agents, as against granting them something. */
  protects?: boolean;
}

export const stateOf = (rank: number | undefined, value: SwitchState['value'], says: string): SwitchState => ({
  rank,
  value,
  state: note(says),
});

/** The state of a switch that has no effect. A change to or from it is not reported. */
export const NO_EFFECT = stateOf(undefined, 'unset', '');

export const switchOf = (spec: SwitchSpec, origin: Origin, state: SwitchState, unset: SwitchState): Switch => ({
  ...state,
  name: spec.name,
  setting: spec.name,
  topic: spec.topic ?? 'setting',
  severity: spec.severity,
  isProtection: spec.protects ?? false,
  unset,
  origin,
  isWritten: true,
});

/** Never reported. While it is there, it stands for the switches that name it as `coveredBy`. */
export const marker = (name: string): Switch =>
  switchOf({ name, severity: 'low' }, fileOrigin(''), NO_EFFECT, NO_EFFECT);

export interface FlagSpec extends SwitchSpec {
  says: [whenOn: string, whenOff: string];
}

export const flagState = ({ protects = false, says }: FlagSpec, isOn: boolean): SwitchState =>
  stateOf(Number(isOn !== protects), isOn ? 'on' : 'off', says[isOn ? 0 : 1]);

/** A setting that is off unless `node` turns it on. */
export const flag = (spec: FlagSpec, node: Origin | undefined): Switch[] =>
  node ? [switchOf(spec, node, flagState(spec, true), flagState(spec, false))] : [];

export interface ListSpec extends SwitchSpec {
  /** `entry` is quoted already. */
  says: (entry: string, isListed: boolean) => string;
  coveredBy?: string;
}

/** An entry of a list. `language` is what it names. */
export function entry(spec: ListSpec, origin: Origin, text: string, language: Language): Switch {
  const [listed, unlisted] = [true, false].map((isListed) =>
    stateOf(isListed ? (spec.protects ? -1 : 1) : 0, isListed ? 'listed' : 'unlisted', spec.says(code(text), isListed)),
  ) as [SwitchState, SwitchState];
  return {
    ...switchOf({ ...spec, name: `${spec.name} ${text}` }, origin, listed, unlisted),
    setting: text,
    coveredBy: spec.coveredBy,
    entry: { list: spec.name, language },
  };
}

/** A list that allows all while it is absent, and only its entries once it is there. */
export function allowList(
  spec: ListSpec,
  lists: readonly Node[],
  languageOf: (text: string) => Language,
  says: FlagSpec['says'],
): Switch[] {
  const coveredBy = `no ${spec.name}`;
  if (lists.length === 0) return [marker(coveredBy)];
  return [
    ...flag({ ...spec, protects: true, says }, lists[0]),
    ...lists
      .flatMap(({ items }) => items)
      .map((item) => entry({ ...spec, coveredBy }, item, item.spelling, languageOf(item.spelling))),
  ];
}

/** A setting of which no value is known to be safer than another. To drop it is wider only if it `protects`. Its value is never shown. */
export const anyValue = (spec: FlagSpec, origin: Origin, value: unknown): Switch => ({
  ...switchOf(spec, origin, stateOf(1, 'on', spec.says[0]), stateOf(spec.protects ? 1 : 0, 'unset', spec.says[1])),
  version: digest(canonical(value)),
});
