import { SEVERITIES } from '../model/severity.js';

export const THRESHOLDS = [...SEVERITIES, 'never'] as const;
export type Threshold = (typeof THRESHOLDS)[number];

/** Where several places set a threshold, the strictest holds. With none, any widening blocks. */
export function strictest(...thresholds: (Threshold | undefined)[]): Threshold {
  return THRESHOLDS.find((threshold) => thresholds.includes(threshold)) ?? 'low';
}
