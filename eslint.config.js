import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const message = 'Only src/hosts/ reads the environment. Take the value as an argument.';

export default defineConfig(
  globalIgnores(['dist/', '.test-build/', '.demo/', '.ci/tools/', '.ai-al-gaib/']),
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['**/*.ts'], extends: [tseslint.configs.recommended] },
  { rules: { 'max-lines': ['error', 300] } },
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { project: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: "ImportSpecifier[imported.name='z'], VariableDeclarator[init.name='z']",
          message:
            "The test bundles would load all of zod and its locales. Use `import * as z from 'zod'`, and only as `z.name`.",
        },
      ],
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowNumber: true, allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
      ],
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/hosts/*.ts', 'src/hosts/*/*.ts'],
    rules: {
      'no-restricted-properties': ['error', { object: 'process', property: 'env', message }],
      'no-restricted-imports': [
        'error',
        ...['process', 'node:process'].map((name) => ({ name, importNames: ['env'], message })),
      ],
    },
  },
);
