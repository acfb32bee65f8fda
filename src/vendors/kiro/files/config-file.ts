export { fatalProblem, type Problem, refusal, repeatedKey } from '../../../model/config-file.js';
export type { KiroFile as ConfigFile } from './formats.js';
