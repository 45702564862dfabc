import type { Plugin } from 'vite';
import { VitePWA, type VitePluginPWAAPI } from 'vite-plugin-pwa';
import { manifest } from './manifest.ts';

declare const self: { registration: { scope: string } };

/**
 * Handles a page that the precache does not list. It is copied into the service worker as text, so
 * it can use nothing from this file. A fallback page would not do: its relative imports would break.
 */
async function addSlashOrGoHome({ url }: { url: URL }): Promise<Response> {
  const page = new URL(`${url.pathname}/index.html`, url.origin);
  if (await caches.match(page, { ignoreSearch: true })) {
    return Response.redirect(new URL(`${url.pathname}/${url.search}`, url.origin));
  }
  // Another site may live below ours on the same host, so the network is asked first.
  const live = await fetch(url, { redirect: 'manual' }).catch(() => null);
  return live && live.status !== 404 ? live : Response.redirect(self.registration.scope);
}

/** vite-plugin-pwa, made to list the files after the adapter has written the HTML. */
export function pwa(): Plugin[] {
  const plugins = VitePWA({
    outDir: 'build',
    base: './',
    scope: './',
    injectRegister: false,
    registerType: 'prompt',
    includeManifestIcons: false,
    manifest,
    workbox: {
      globPatterns: ['**/*'],
      // Only an install prompt shows the screenshots, and it is online.
      globIgnores: ['manifest.webmanifest', 'screenshots/**'],
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
      dontCacheBustURLsMatching: /^_app\/immutable\//,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
      sourcemap: false,
      runtimeCaching: [
        { urlPattern: ({ request }) => request.mode === 'navigate', handler: addSlashOrGoHome }
      ]
    }
  });
  const api = plugins.find((plugin) => plugin.name === 'vite-plugin-pwa')?.api as VitePluginPWAAPI;
  for (const plugin of plugins) delete plugin.closeBundle;

  let isServerBuild = false;
  const afterAdapter: Plugin = {
    name: 'service-worker-after-adapter',
    apply: 'build',
    enforce: 'post',
    configResolved(config) {
      isServerBuild = Boolean(config.build.ssr);
    },
    closeBundle: {
      sequential: true,
      order: 'post',
      async handler(error) {
        if (isServerBuild && !error) await api.generateSW();
      }
    }
  };
  return [...plugins, afterAdapter];
}
