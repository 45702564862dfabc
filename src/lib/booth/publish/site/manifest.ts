import type { AppFiles } from './app-files';
import type { Branding } from './pages';
import { coloursOf, descriptionOf, titleOf } from './public-event';

export function brandedManifest(ours: AppFiles['manifest'], { event, pictures }: Branding): string {
  const { settings } = event;
  const { stage } = coloursOf(settings);
  const icons = pictures.icons?.manifest;
  const shortcuts = ours.shortcuts as object[];
  const manifest = {
    ...ours,
    // A browser resolves an id against the host, and not the folder. With none, the id is the
    // site's own address, so that even two copies of one ZIP are two apps.
    id: undefined,
    name: titleOf(settings),
    short_name: titleOf(settings),
    description: descriptionOf(settings),
    background_color: stage,
    theme_color: stage,
    screenshots: undefined,
    ...(icons && { icons, shortcuts: shortcuts.map((one) => ({ ...one, icons: [icons[0]] })) })
  };
  return JSON.stringify(manifest, null, 2);
}
