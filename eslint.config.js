import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import tseslint from 'typescript-eslint';

const forbid = (files, ignores, ...patterns) => ({
  files,
  ignores,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

const NO_WEB = {
  regex: '^@web/|/web/',
  message: 'The server reaches the front end only through its rendering entry.',
};
const NO_SERVER = {
  regex: '^@server/|/server/|^node:',
  message: 'The front end talks to the server over HTTP.',
};
const NO_FEATURE = { regex: '/features(/|$)', message: 'Shared code never imports a feature.' };
const foldersOf = (side) =>
  readdirSync(new URL(`src/${side}`, import.meta.url), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !['features', 'demo', 'commands'].includes(entry.name))
    .map((entry) => `src/${side}/${entry.name}/**`);

export default tseslint.config(
  { ignores: ['dist', 'data', 'data-demo', 'test-results'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { files: ['*.js'], languageOptions: { globals: { URL: 'readonly' } } },
  {
    files: ['src/**'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      // An interface may ask for a promise where one implementation has nothing to wait for.
      '@typescript-eslint/require-await': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      'no-restricted-globals': [
        'error',
        { name: 'parseFloat', message: 'Amounts are read with domain/numbers.' },
      ],
    },
  },
  {
    files: ['src/**'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/resolver-next': [
        createNodeResolver({
          extensions: ['.ts', '.tsx'],
          tsconfig: { configFile: fileURLToPath(new URL('tsconfig.json', import.meta.url)) },
        }),
      ],
    },
    rules: { 'import-x/no-cycle': ['error', { ignoreExternal: true }] },
  },
  {
    // A picker opens a form, which has pickers; it loads on demand.
    files: ['src/web/crud/form/**'],
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true, allowUnsafeDynamicCyclicDependency: true }],
    },
  },
  {
    files: ['src/web/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  forbid(['src/domain/**'], [], {
    regex: '^(@web/|@server/|node:|react|antd)|/(web|server)/',
    message: 'The domain is pure.',
  }),
  {
    files: ['src/domain/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "NewExpression[callee.name='Date'][arguments.length=0], MemberExpression[object.name='Date'][property.name='now']",
          message: 'Calculations take the date as an argument.',
        },
      ],
    },
  },
  forbid(['src/server/**'], [], NO_WEB),
  forbid(foldersOf('server'), [], NO_WEB, NO_FEATURE),
  forbid(['src/web/**'], [], NO_SERVER),
  forbid(foldersOf('web'), [], NO_SERVER, NO_FEATURE),
);
