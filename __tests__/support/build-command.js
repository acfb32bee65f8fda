import { buildIfStale } from '../../scripts/dist.js';

export default () => buildIfStale('cli');
