// @wc-ignore-file
import { fail } from '$lib/core/errors/error';
import { LANGUAGES } from '$lib/core/language';
import type { EventSettings, SiteEvent } from '$lib/event/schema';
import { jsonInPage, markup, trusted, type Html } from './html';
import type { SitePictures } from './pictures';
import { coloursOf, descriptionOf, filled, languageOf, titleOf } from './public-event';
import type { SiteWords } from './words';

export interface Branding {
  event: SiteEvent;
  pictures: SitePictures;
  /** In the event's language. */
  words: SiteWords;
  /** Where the site will be, with a final slash. Empty if that is not known. */
  address: string;
  /** The paths of the files that the app fetches before its first screen. */
  preloads: string[];
}

/** What publishing replaces in each page. Only src/app.html and Kit decide these, never a screen. */
const PLACES = {
  root: /<html lang="en">/,
  head: /<!-- brand -->.*<!-- \/brand -->/s,
  noScript: /<noscript>.*?<\/noscript>/s,
  app: /<div id="app">.*?<script>/s
};
const ICON_LINKS = /<link rel="(?:icon|apple-touch-icon)"[^>]*>/g;
const TITLE = /<title>.*?<\/title>/s;

function replaced(page: string, place: keyof typeof PLACES, made: Html): string {
  if (!PLACES[place].test(page)) fail('publish.appDamaged', { path: `index.html (${place})` });
  // A function, because `$&` in a replacing string has a meaning.
  return page.replace(PLACES[place], () => made.markup);
}

export function rootTag(settings: EventSettings): Html {
  const colours = Object.entries(coloursOf(settings)).map(
    ([name, colour]) => `--${name}:${colour}`
  );
  const language = languageOf(settings);
  // The head's script fetches this language's text ahead, in place of the browser's.
  const chosen = !!settings.language && markup` data-language="${language}"`;
  return markup`<html lang="${language}"${chosen} style="${colours.join(';')}">`;
}

function previewTags(
  { event: { settings }, pictures: { preview }, address, words }: Branding,
  up: string
): Html {
  const { language, region } = new Intl.Locale(LANGUAGES[languageOf(settings)].formats).maximize();
  return markup`
    <meta property="og:type" content="website" />
    <meta property="og:locale" content="${language}_${region}" />
    <meta property="og:title" content="${titleOf(settings)}" />
    <meta property="og:site_name" content="${settings.name}" />
    <meta property="og:description" content="${descriptionOf(settings, words)}" />${
      preview &&
      markup`
    <meta property="og:image" content="${(address || up) + preview}" />
    <meta name="twitter:card" content="summary_large_image" />`
    }`;
}

function headTags(branding: Branding, up: string, ourIcons: Html[]): Html {
  const { event, pictures, preloads, words } = branding;
  const { icons } = pictures;
  const title = titleOf(event.settings);
  const iconLinks = icons
    ? markup`<link rel="icon" href="${up + icons.tab}" /><link rel="apple-touch-icon" href="${up + icons.apple}" />`
    : ourIcons;
  return markup`<title>${title}</title>
    <meta name="description" content="${descriptionOf(event.settings, words)}" />
    <meta name="theme-color" content="${coloursOf(event.settings).stage}" />
    <meta name="apple-mobile-web-app-title" content="${title}" />${previewTags(branding, up)}
    ${iconLinks}${preloads.map((path) => markup`<link rel="preload" href="${up + path}" as="fetch" crossorigin="" />`)}
    <script type="application/json" id="thrifty-site">${jsonInPage(event)}</script>`;
}

/** The event's name and logo in the middle of the window. The CSP allows styles only in attributes. */
export function card(settings: EventSettings, logo: string | undefined, below: Html): Html {
  const { stage, deep } = coloursOf(settings);
  return markup`<div style="position:fixed;inset:0;display:flex;flex-direction:column;align-items:center;justify-content:center;gap:1rem;padding:1rem;text-align:center;overflow-wrap:anywhere;background:radial-gradient(circle,${deep}80,${stage} 75%) ${stage};color:#fff">${
    logo && markup`<img src="${logo}" alt="" style="width:60%;height:5rem;object-fit:contain" />`
  }<p style="margin:0"><bdi>${settings.name}</bdi></p><h1 style="margin:0;font-size:min(3rem,11vw)"><bdi>${titleOf(settings)}</bdi></h1>${below}</div>`;
}

/**
 * Stands in for our prerendered screen. Svelte finds nothing to hydrate, so it clears this and draws
 * the event's own. The canvas tells the stage's worker to start early.
 */
function firstScreen({ event, pictures, words }: Branding, up: string, hasStage: boolean): Html {
  const { logo } = pictures.byName;
  const below = markup`<p role="status" style="margin:0">${words.loading}</p>${hasStage && markup`<canvas hidden></canvas>`}`;
  const content = card(event.settings, logo && up + logo, below);
  const isHome = up === './';
  return isHome ? markup`<main data-screen="title">${content}</main>` : content;
}

/** One of the app's pages, at `path` in the site, with the event in place of our name and look. */
export function brandedPage(original: string, path: string, branding: Branding): string {
  const { settings } = branding.event;
  const up = '../'.repeat(path.split('/').length - 1) || './';
  const ourIcons = (original.match(ICON_LINKS) ?? []).map(trusted);
  const prerendered = PLACES.app.exec(original)?.[0] ?? '';
  const screen =
    prerendered.includes('<!--') && firstScreen(branding, up, prerendered.includes('<canvas'));

  let page = original.replace(TITLE, '');
  page = replaced(page, 'app', markup`<div id="app">${screen}<script>`);
  page = replaced(
    page,
    'noScript',
    markup`<noscript>${filled(branding.words.noScript, settings)}</noscript>`
  );
  page = replaced(page, 'head', headTags(branding, up, ourIcons));
  return replaced(page, 'root', rootTag(settings));
}
