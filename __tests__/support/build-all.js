import { buildIfStale } from '../../scripts/dist.js';
import buildCommand from './build-command.js';

export default async function buildAll() {
  await buildCommand();
  await buildIfStale('action');
}
