import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { writeFileList } from './file-list.ts';

// Kit's own service worker build has no hashes, and installed copies look for updates at sw.js.
export default defineConfig({
  publicDir: false,
  plugins: [{ name: 'file-list', writeBundle: () => writeFileList('build') }],
  resolve: { alias: { $lib: fileURLToPath(new URL('../src/lib', import.meta.url)) } },
  build: {
    outDir: 'build',
    emptyOutDir: false,
    target: 'es2022',
    rolldownOptions: {
      input: 'src/lib/device/service-worker/worker.ts',
      output: { format: 'iife', entryFileNames: 'sw.js' }
    }
  }
});
