import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** Data flows one way. Each folder of src/ may import only those before it. */
const LAYERS = [
  'common',
  'secrets',
  'patterns',
  'tree',
  'syntax',
  'shell',
  'ci',
  'model',
  'reach',
  'load',
  'compare',
  'wording',
  'policy',
  'rules',
  'review',
  'tools',
  'vendors',
  'report',
  'hosts',
];

const refusing = (folders, message) => ({ regex: `^(\\.\\./)+(${folders.join('|')})/`, message });
const PORTABLE = {
  regex: '^(node:|@actions/(?!expressions))',
  message: 'Only hosts/ touches the world. The rest runs in a browser too.',
};

const importsOf = (folder, ...patterns) => ({
  files: [`src/${folder}/**/*.{ts,tsx}`],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

const layerRules = [
  ...LAYERS.slice(0, -1).map((layer, index) =>
    importsOf(layer, refusing(LAYERS.slice(index + 1), `${layer}/ may not depend on this folder.`), PORTABLE),
  ),
  importsOf('hosts', {
    regex: '/vendors/(?!index\\.js)',
    message: 'A host knows the vendors only through vendors/index.ts.',
  }),
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['src/hosts/**'],
    rules: { 'no-restricted-globals': ['error', 'process', 'Buffer', 'setImmediate', 'console', 'fetch'] },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['src/vendors/kiro/**', 'src/report/wording/kiro*'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...['Literal[raw', 'TemplateElement[value.raw'].map((start) => ({
          selector: `${start}=/^'v[23]'$|\\.kiro|\\.amazonq/]`,
          message: "Only vendors/kiro/ knows an engine's name or a path of Kiro's.",
        })),
      ],
    },
  },
];

export default defineConfig(
  {
    ignores: ['dist', 'lib', 'coverage', '**/*.generated.js', '**/*.generated'],
  },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
    },
  },
  layerRules,
);
