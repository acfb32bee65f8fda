import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** Data flows one way. Each folder of src/ may import only the folders named here. */
const LAYERS = {
  core: [],
  policy: ['core'],
  rules: ['core', 'policy'],
  review: ['core', 'policy', 'rules'],
  repair: ['core', 'policy', 'rules', 'review'],
  kiro: ['core', 'policy', 'rules', 'review'],
  report: ['core', 'policy', 'rules', 'review', 'repair'],
};

/** Inside core/, each folder may import only those before it. */
const CORE = ['common', 'patterns', 'tree', 'syntax', 'shell', 'code', 'ci', 'access', 'compare'];

const refusing = (folders, message) => ({ regex: `^(\\.\\./)+(${folders.join('|')})/`, message });
const PORTABLE = {
  regex: '^(node:|@actions/)',
  message: 'Only hosts/ touches the world. The rest runs in a browser too.',
};

const importsOf = (folder, ...patterns) => ({
  files: [`src/${folder}/**/*.{ts,tsx}`],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

const outside = (layer) =>
  refusing(
    [...Object.keys(LAYERS), 'hosts'].filter((name) => name !== layer && !LAYERS[layer].includes(name)),
    `${layer}/ may not depend on this folder.`,
  );

const layerRules = [
  ...Object.keys(LAYERS).map((layer) => importsOf(layer, outside(layer), PORTABLE)),
  ...CORE.slice(0, -1).map((folder, index) =>
    importsOf(`core/${folder}`, outside('core'), PORTABLE, refusing(CORE.slice(index + 1), 'This folder comes later.')),
  ),
  {
    // The words for Kiro's facts need their types.
    ...importsOf('report', refusing(['hosts'], 'report/ may not depend on a host.'), PORTABLE),
    files: ['src/report/wording/kiro*.ts'],
  },
  importsOf('hosts', {
    regex: '/kiro/(?!(vendor|runtime|demo|engines/names)\\.js)',
    message: 'A host knows Kiro only as a `Vendor` and a `Runtime`.',
  }),
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['src/hosts/**'],
    rules: { 'no-restricted-globals': ['error', 'process', 'Buffer', 'setImmediate', 'console', 'fetch'] },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['src/kiro/**', 'src/report/wording/kiro*'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...['Literal[raw', 'TemplateElement[value.raw'].map((start) => ({
          selector: `${start}=/^'v[23]'$|\\.kiro|\\.amazonq/]`,
          message: "Only kiro/ knows an engine's name or a path of Kiro's.",
        })),
      ],
    },
  },
];

export default defineConfig(
  {
    ignores: [
      'dist',
      'lib',
      'coverage',
      'src/core/syntax/validators.generated.js',
      'src/core/syntax/validators.generated',
    ],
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
