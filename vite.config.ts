import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { homeChunks } from './config/chunks.ts';
import { firstScript } from './config/first-script.ts';
import { notices } from './config/notices.ts';
import { sharedDexie } from './config/shared-dexie.ts';
import { text } from './config/text/plugin.ts';

export default defineConfig({
  plugins: [text(), sveltekit(), homeChunks(), firstScript(), sharedDexie(), notices('client')],
  worker: { format: 'es' },
  build: {
    // The CSP allows no font from a data: URL.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // Naming Safari would turn every private field into a WeakMap, for the sake of static blocks.
    // A test checks that the build has none.
    target: 'es2022',
    // The oldest browsers in docs/devices.md.
    cssTarget: ['safari15.6', 'ios15.6', 'firefox125', 'chrome105'],
    rolldownOptions: { checks: { bundlerTimings: false } }
  },
  test: {
    include: ['src/**/*.test.ts', 'tests/{node,hub,fuzz}/*.test.ts'],
    setupFiles: 'tests/support/seeded.ts',
    // The default leaves one core idle, which on two cores is half.
    maxWorkers: '100%',
    testTimeout: 60_000
  }
});
