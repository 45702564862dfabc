import type { AppFiles } from './app-files';
import type { Branding } from './pages';
import { coloursOf, descriptionOf, languageOf, titleOf } from './public-event';

export function brandedManifest(
  ours: AppFiles['manifest'],
  { event, pictures, words }: Branding
): string {
  const { settings } = event;
  const { stage } = coloursOf(settings);
  const icons = pictures.icons?.manifest;
  const names: Record<string, string> = { './?play': words.play, './board/': words.board };
  const shortcuts = (ours.shortcuts as { url: string }[]).map((one) => ({
    ...one,
    name: names[one.url],
    ...(icons && { icons: [icons[0]] })
  }));
  const manifest = {
    ...ours,
    // A browser resolves an id against the host, and not the folder. With none, the id is the
    // site's own address, so that even two copies of one ZIP are two apps.
    id: undefined,
    name: titleOf(settings),
    short_name: titleOf(settings),
    description: descriptionOf(settings, words),
    lang: languageOf(settings),
    background_color: stage,
    theme_color: stage,
    screenshots: undefined,
    shortcuts,
    ...(icons && { icons })
  };
  return JSON.stringify(manifest, null, 2);
}
