import { lazy, memoize } from '../common/collections.js';
import { anyOf, contains, exactly, type Language } from '../patterns/language.js';
import { anyRegex } from '../patterns/regex.js';
import { type Capability, familyOf, resourceKind } from './capabilities.js';
import { type RiskSpec, SPECS } from './risk-catalogue.js';

export type RiskName = keyof typeof SPECS;

/** A kind of action that matters more than others. */
export interface Risk extends Pick<RiskSpec, 'capability' | 'severity' | 'phrase'> {
  name: RiskName;
  examples: string[];
  proof: string[];
  searched: () => Language;
  recognises: (resource: string) => boolean;
}

export const risk = memoize((name: RiskName): Risk => {
  const { capability, severity, phrase, ...spec }: RiskSpec = SPECS[name];
  const { parse } = resourceKind(capability);

  const examples = spec.examples.map(parse);
  const searched = lazy(() => anyRegex(...(spec.searched ?? [])));
  const known = lazy(() =>
    anyOf([
      searched(),
      ...(spec.recognised ? [anyRegex(spec.recognised)] : []),
      ...(spec.proof ? [] : examples.map(exactly)),
    ]),
  );
  const recognises = (resource: string) => contains(known(), resource);
  return { name, capability, severity, phrase, examples, proof: (spec.proof ?? []).map(parse), searched, recognises };
});

/** The worst first. */
export const risksOf = memoize((capability: Capability): Risk[] =>
  (Object.keys(SPECS) as RiskName[]).filter((name) => SPECS[name].capability === familyOf(capability)).map(risk),
);
