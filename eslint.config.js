import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** Data flows one way. Each folder of src/ may import only the folders named here, and `common`. */
const LAYERS = {
  common: [],
  patterns: [],
  source: [],
  syntax: [],
  shell: [],
  access: ['patterns', 'shell'],
  kiro: ['patterns', 'source', 'syntax', 'shell', 'access'],
  compare: ['patterns', 'source', 'shell', 'access'],
  policy: ['patterns', 'source', 'syntax', 'shell', 'access', 'kiro', 'compare'],
  rules: ['patterns', 'source', 'syntax', 'shell', 'access', 'kiro', 'policy'],
  review: ['patterns', 'source', 'syntax', 'access', 'kiro', 'compare', 'policy', 'rules'],
  report: ['access', 'compare', 'policy', 'rules', 'review'],
  github: ['source', 'syntax', 'compare', 'policy', 'review', 'report'],
  action: ['compare', 'source', 'policy', 'review', 'report', 'github'],
  cli: ['patterns', 'source', 'syntax', 'access', 'kiro', 'compare', 'policy', 'rules', 'review', 'report', 'scaffold'],
  scaffold: ['patterns', 'access', 'kiro'],
};
const TOUCH_THE_WORLD = ['source', 'github', 'action', 'cli'];

const layerRules = Object.entries(LAYERS).map(([layer, allowed]) => {
  const others = Object.keys(LAYERS).filter((name) => ![layer, 'common', ...allowed].includes(name));
  const patterns = [
    { regex: `^(\\.\\./)+(${others.join('|')})/`, message: `${layer}/ may not depend on this folder.` },
  ];
  if (!TOUCH_THE_WORLD.includes(layer))
    patterns.push({ regex: '^node:(fs|child_process|https?|net)', message: `${layer}/ is pure.` });
  if (!['github', 'action'].includes(layer))
    patterns.push({ regex: '^@actions/', message: 'Keep this out of the command.' });
  return { files: [`src/${layer}/**/*.ts`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
});

export default defineConfig(
  { ignores: ['dist', 'lib', 'coverage', 'src/core/syntax/validators.generated.js'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  layerRules,
);
