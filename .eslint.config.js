import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

export default defineConfig(
  globalIgnores(['**/dist/', '**/build/']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-imports': 'error',
    },
  },
  {
    files: ['**/examples/*.js'],
    languageOptions: {
      globals: {
        console: false,
        process: false,
        TextDecoder: false,
        TextEncoder: false,
        URL: false,
      },
    },
  },
);
