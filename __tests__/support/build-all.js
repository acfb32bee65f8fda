import { buildIfStale, PARTS } from '../../scripts/dist.js';

export default async function buildAll() {
  for (const part of PARTS) await buildIfStale(part);
}
