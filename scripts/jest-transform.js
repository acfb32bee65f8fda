// Strips the types for jest. `npm run lint` checks them.
import { transformSync } from 'esbuild';

export default {
  process: (source, sourcefile) => transformSync(source, { sourcefile, loader: 'ts', sourcemap: true }),
};
