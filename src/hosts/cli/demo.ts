import { reviewDemo } from '../../vendors/kiro/demo.js';
import { EXIT, type OutputOptions } from './exit.js';
import { printReport } from './output.js';

export async function demoCommand(options: OutputOptions): Promise<number> {
  await printReport(await reviewDemo(), options);
  return EXIT.passed;
}
