import { reviewDemo } from '../../tools/demo.js';
import { MAIN_VENDOR } from '../../vendors/index.js';
import { EXIT, type OutputOptions } from './exit.js';
import { printReport } from './output.js';

export async function demoCommand(options: OutputOptions): Promise<number> {
  await printReport(await reviewDemo(MAIN_VENDOR), options);
  return EXIT.passed;
}
