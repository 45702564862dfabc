import adapter from '@sveltejs/adapter-static';

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: {
    runes: true,
    // The default prefix, on every styled element, adds 3 kB to what is stored for offline use.
    cssHash: ({ hash, filename }) => `s${hash(filename)}`,
    // Kit's generated root is not ours to mend.
    warningFilter: ({ filename }) => !filename?.includes('.svelte-kit')
  },
  kit: {
    adapter: adapter(),
    alias: { $hub: 'src/hub', $tests: 'tests' },
    paths: { relative: true },
    serviceWorker: { register: false },
    csp: {
      mode: 'hash',
      directives: {
        'default-src': ['self'],
        'script-src': ['self'],
        'style-src': ['self'],
        'style-src-attr': ['unsafe-inline'],
        // The address of a hub is typed in, so it cannot be listed here.
        'connect-src': ['self', 'http:', 'https:', 'ws:', 'wss:'],
        'img-src': ['self', 'data:', 'blob:'],
        'object-src': ['none'],
        'base-uri': ['none'],
        'form-action': ['none']
      }
    }
  }
};
