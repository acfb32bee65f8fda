export const SEVERITIES = ['low', 'medium', 'high', 'critical'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const severityRank = (severity: Severity | undefined): number => (severity ? SEVERITIES.indexOf(severity) : -1);
