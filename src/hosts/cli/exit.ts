export const EXIT = { passed: 0, blocked: 1, failed: 2 } as const;

export const REPORT_FORMATS = ['text', 'json', 'markdown', 'sarif'] as const;

export interface OutputOptions {
  format: (typeof REPORT_FORMATS)[number];
  verbose?: boolean;
}
