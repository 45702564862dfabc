import type { ManifestOptions } from 'vite-plugin-pwa';

const icon = (name: string, size: number, purpose: string): ManifestOptions['icons'][number] => ({
  src: `icons/${name}.png`,
  sizes: `${size}x${size}`,
  type: 'image/png',
  purpose
});

const smallIcon = icon('icon-192', 192, 'any');

export const manifest: Partial<ManifestOptions> = {
  // An id resolves against the origin, not this file, so it stays the same wherever the app moves.
  id: 'thrifty',
  name: 'Thrifty',
  short_name: 'Thrifty',
  description: 'Catch falling gear for a five-player squad without busting the budget.',
  start_url: './',
  scope: './',
  display: 'standalone',
  orientation: 'any',
  lang: 'en',
  categories: ['games', 'education'],
  theme_color: '#071226',
  background_color: '#071226',
  icons: [smallIcon, icon('icon-512', 512, 'any'), icon('maskable-512', 512, 'maskable')],
  screenshots: [
    {
      src: 'screenshots/phone.webp',
      sizes: '390x844',
      type: 'image/webp',
      form_factor: 'narrow',
      label: 'Catching gear on a phone'
    },
    {
      src: 'screenshots/tablet.webp',
      sizes: '1180x820',
      type: 'image/webp',
      form_factor: 'wide',
      label: 'Catching gear on a tablet'
    }
  ],
  shortcuts: [
    { name: 'Play now', url: './?play', icons: [smallIcon] },
    { name: 'Leaderboard', url: './board/', icons: [smallIcon] }
  ]
};
