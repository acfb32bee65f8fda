// The part of the generated repository that no agent's configuration names: about 1,500 files in three languages.
import { many, times } from '../../__tests__/support/many.js';

export const PACKAGES = ['web', 'api', 'admin', 'billing', 'search', 'shared'];
const MODULES_A_PACKAGE = 100;

export const modulePath = (name, n) => `packages/${name}/src/feature${n % 10}/module${n}.ts`;

function typeScript(name, n) {
  const imports = [n + 1, n + 7]
    .filter((other) => other < MODULES_A_PACKAGE)
    .map((other) => `import { step${other}_0 } from '../feature${other % 10}/module${other}.js';\n`);
  const functions = times(
    12,
    (step) => `
/** Step ${step} of an order in ${name}. */
export async function step${n}_${step}(order: Order, store: Store): Promise<Order> {
  const lines = order.lines.filter((line) => line.quantity > ${step});
  if (lines.length === 0) throw new Error(\`Order \${order.id} is empty\`);
  return store.save({ ...order, lines });
}
`,
  );
  return `import type { Order, Store } from '@shop/shared';\n${imports.join('')}${functions.join('')}`;
}

const unitTest = (name, n) =>
  `import { step${n}_0 } from '../src/feature${n % 10}/module${n}.js';\n` +
  times(
    8,
    (c) => `\ntest('${name} refuses empty order ${c}', () => expect(step${n}_0(EMPTY)).rejects.toThrow());\n`,
  ).join('');

const python = (n) =>
  `import logging\n\nfrom worker.jobs import job${(n + 1) % 120}\n` +
  times(
    10,
    (step) =>
      `\n\ndef handle_${step}(message):\n    logging.info("job ${n}: %s", message["id"])\n    return message["body"]\n`,
  ).join('');

const manifest = (name) => ({
  name: `@shop/${name}`,
  private: true,
  type: 'module',
  scripts: { build: 'tsc -b', test: 'vitest run', lint: 'eslint src', start: 'node dist/index.js' },
  dependencies: many(20, (n) => ({ [`library-${n}`]: `^${n}.1.0` })),
});

const page = (title) =>
  `# ${title}\n\n${'Orders are saved once, and each change is logged with its author. '.repeat(40)}\n`;

export const application = () => ({
  'README.md': page('Shop'),
  '.gitignore': 'node_modules/\ndist/\n.env\n__pycache__/\n',
  '.gitattributes': '* text=auto\n*.sh text eol=lf\n*.png binary\n',
  'package-lock.json': {
    lockfileVersion: 3,
    packages: many(1_500, (n) => ({ [`node_modules/library-${n}`]: { version: `${n}.1.0`, license: 'MIT' } })),
  },
  'worker/__init__.py': '',
  'worker/jobs/__init__.py': '',
  'worker/requirements.txt': times(25, (n) => `library-${n}==${n}.1.0\n`).join(''),
  ...many(120, (n) => ({ [`worker/jobs/job${n}.py`]: python(n) })),
  ...many(80, (n) => ({ [`db/migrations/${n}_orders.sql`]: `ALTER TABLE orders ADD COLUMN field${n} text;\n` })),
  ...many(100, (n) => ({ [`docs/topic${n % 8}/page${n}.md`]: page(`Page ${n}`) })),
  ...Object.assign(
    {},
    ...PACKAGES.map((name) => ({
      [`packages/${name}/package.json`]: manifest(name),
      [`packages/${name}/Dockerfile`]: 'FROM node:22-slim\nCOPY . /app\nRUN npm ci --omit=dev\nCMD ["npm", "start"]\n',
      [`deploy/${name}.yaml`]: `apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: ${name}\nspec:\n  replicas: 2\n`,
      ...many(MODULES_A_PACKAGE, (n) => ({
        [modulePath(name, n)]: typeScript(name, n),
        [`packages/${name}/test/module${n}.test.ts`]: unitTest(name, n),
      })),
    })),
  ),
});
