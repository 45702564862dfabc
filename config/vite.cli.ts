import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { notices } from './notices.ts';

// The dependencies go inside, so the installed command needs only libsql, which has a binary.
export default defineConfig({
  publicDir: false,
  plugins: [notices('ssr')],
  resolve: {
    alias: {
      $lib: fileURLToPath(new URL('../src/lib', import.meta.url)),
      $hub: fileURLToPath(new URL('../src/hub', import.meta.url))
    }
  },
  ssr: { noExternal: true, external: ['libsql'] },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist',
    target: 'node20',
    rolldownOptions: {
      output: {
        entryFileNames: 'cli.js',
        chunkFileNames: '[name].js',
        banner: '#!/usr/bin/env node'
      }
    }
  }
});
