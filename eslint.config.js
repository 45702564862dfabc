import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { importRules } from './config/import-rules.js';
import svelteConfig from './svelte.config.js';

export default defineConfig(
  { ignores: ['build/', 'dist/', '.svelte-kit/', 'test-results/'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { eqeqeq: 'error' }
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser, svelteConfig } },
    // The type checker does this, and also knows the global types.
    rules: { 'no-undef': 'off' }
  },
  {
    files: ['src/**'],
    ignores: ['**/*.test.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }]
    }
  },
  {
    files: ['src/**'],
    ignores: ['src/lib/event/venue.*', 'src/lib/booth/{admin,kiosk}/**', 'src/routes/admin/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { property: 'isBoothModeOn', message: 'Ask venue.policy.' }
      ]
    }
  },
  importRules
);
