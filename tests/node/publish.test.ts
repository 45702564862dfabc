import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { afterAll, describe, expect, test } from 'vitest';
import { readPack } from '$lib/booth/publish/site/read-pack';
import { readableColours } from '$lib/event/themes';
import { writeEventPack } from '$lib/thrifty/record/files';
import { eventWith, prizeWith } from '../support/events';
import { refusalOf } from '../support/refusal';
import { LOGO, siteFiles, withLogo } from '../support/site-files';

const text = (bytes) => Buffer.from(bytes).toString();
const sha256 = (bytes, encoding = 'hex') => createHash('sha256').update(bytes).digest(encoding);
const pagesOf = (files) => Object.keys(files).filter((path) => path.endsWith('.html'));
const manifestOf = (files) => JSON.parse(text(files['manifest.webmanifest']));
const eventIn = (page) => JSON.parse(/id="thrifty-site">(.*?)<\/script>/s.exec(text(page))[1]);
const tagsIn = (page) => text(page).match(/<[!/]?[\w-]+/g);

function listOf(files) {
  const self = {};
  runInNewContext(text(files['sw.js']).split('\n')[0], { self });
  return self.FILES;
}

const FAIR = withLogo(eventWith({ prize: prizeWith() }, { title: 'Pocket Money' }));
const ICONS = { tab: LOGO, apple: LOGO, small: LOGO, large: LOGO, maskable: LOGO };

describe('a site', () => {
  test('has the event’s name and colours on every page, and not ours', async () => {
    const colours = { primary: '#c8102e', deep: '#500010', stage: '#200008', glow: '#ffcc00' };
    const files = await siteFiles(withLogo(eventWith({}, { title: 'Pocket Money', colours })));
    for (const path of pagesOf(files)) {
      const page = text(files[path]);
      expect(page.match(/<title>.*?<\/title>/g)).toEqual(['<title>Pocket Money</title>']);
      expect(page).toContain('--stage:#200008');
      // The style sheet's own colours give way to those on the root.
      expect(page.replace(/<style>.*?<\/style>/s, '')).not.toMatch(
        /Thrifty|Cloud9|squad|#071226|icons\//
      );
    }
    expect(manifestOf(files)).toMatchObject({ name: 'Pocket Money', theme_color: '#200008' });
    expect(text(files['manifest.webmanifest'])).not.toMatch(/thrifty|squad|icons\/|screenshots/i);
  });

  test('begins with the colours that the app will draw, even if the event chose a white stage', async () => {
    const colours = { primary: '#ffffff', deep: '#ffffff', stage: '#ffffff', glow: '#000000' };
    const files = await siteFiles(eventWith({}, { colours }));
    const { stage } = readableColours(colours);
    expect(stage).not.toBe('#ffffff');
    expect(text(files['index.html'])).toContain(`--stage:${stage}`);
    expect(manifestOf(files).background_color).toBe(stage);
  });

  test('has a service worker whose list matches its files and its pages’ stamps', async () => {
    const files = await siteFiles(FAIR, { drawn: { preview: LOGO, icons: ICONS } });
    const list = listOf(files);
    for (const [path, hash] of Object.entries(list)) {
      if (path.endsWith('.html')) expect(text(files[path])).toContain(`data-page-hash="${hash}"`);
      else expect(sha256(files[path]).slice(0, 32)).toBe(hash);
    }
    expect(Object.keys(files).filter((path) => !(path in list))).toEqual([
      '.nojekyll',
      '404.html',
      expect.stringMatching(/^brand\/preview\./),
      'sw.js',
      'thrifty-export.json'
    ]);
  });

  test('has a CSP on every page that allows just that page’s script and styles', async () => {
    const files = await siteFiles(FAIR);
    for (const page of pagesOf(files).map((path) => text(files[path]))) {
      const hashesOf = (tag) =>
        [...page.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs'))].map(([, code]) =>
          sha256(code, 'base64')
        );
      const allowed = (tag) =>
        page.match(`${tag}-src .*?; `)?.[0].match(/(?<=sha256-)[\w+/=]+/g) ?? [];
      for (const tag of ['script', 'style']) expect(allowed(tag)).toEqual(hashesOf(tag));
      expect(allowed('script')).toHaveLength(1);
      // The script that guesses the language has run before the policy begins.
      expect(page).not.toMatch(/content-security-policy.*<script\s+data-languages/s);
    }
  });

  test.each([
    ['drawn icons', FAIR, { preview: LOGO, icons: ICONS }, /^brand\/icon-small.*png$/],
    ['only a logo', FAIR, undefined, /^brand\/icon-any.*svg$/],
    ['no picture', eventWith(), undefined, /^icons\/icon-192/]
  ])('with %s holds every file that it names', async (_, event, drawn, icon) => {
    const files = await siteFiles(event, { drawn });
    const { icons, shortcuts } = manifestOf(files);
    expect(icons[0].src).toMatch(icon);
    const named = [...icons, ...shortcuts.flatMap((one) => one.icons)].map(({ src }) => src);
    for (const path of ['index.html', 'board/index.html'])
      for (const [, link] of text(files[path]).matchAll(/ (?:href|src)="([^"]+)"/g))
        named.push(new URL(link, `https://host/${path}`).pathname.slice(1));
    expect(Object.keys(files)).toEqual(expect.arrayContaining(named));
  });

  test('asks for its subject with its page', async () => {
    const files = await siteFiles(eventWith({}, { subject: 'flat' }));
    expect(text(files['board/index.html'])).toContain('rel="preload" href="../subjects/flat.json"');
    expect(text((await siteFiles(FAIR))['index.html'])).not.toContain('subjects/');
  });

  test.each([
    [
      'de',
      'de_DE',
      'Bestenliste',
      'Übe hier Pocket Money und spiel bei Fair um The Cup.',
      'braucht JavaScript',
      'keine Seite'
    ],
    [
      'pt-BR',
      'pt_BR',
      'Ranking',
      'Treine Pocket Money aqui e concorra a The Cup em Fair.',
      'precisa de JavaScript',
      'nenhuma página'
    ]
  ])(
    'speaks its event’s language, %s, before the app has started',
    async (language, locale, board, description, noScript, notFound) => {
      const files = await siteFiles(
        eventWith({ language, name: 'Fair', prize: prizeWith() }, { title: 'Pocket Money' })
      );
      for (const path of pagesOf(files)) {
        expect(text(files[path])).toContain(`<html lang="${language}" data-language="${language}"`);
        expect(text(files[path])).not.toMatch(/Loading…|needs JavaScript|Practise|no page|Go to/);
      }
      const home = text(files['index.html']);
      expect(home).toContain(`"og:locale" content="${locale}"`);
      expect(home).toContain(`"og:description" content="${description}"`);
      expect(home).toContain(`<noscript>Pocket Money ${noScript}`);
      expect(eventIn(home).settings.language).toBe(language);
      expect(text(files['404.html'])).toContain(notFound);
      expect(manifestOf(files)).toMatchObject({
        lang: language,
        description,
        shortcuts: [{ name: expect.not.stringContaining('Play') }, { name: board }]
      });
    }
  );

  test.each([
    [undefined, '<html lang="en" style'],
    ['fr', '<html lang="en" data-language="en"']
  ])('is in English if its event’s language is %s', async (language, root) => {
    const files = await siteFiles(eventWith({ language, name: '{title} $&' }));
    expect(text(files['index.html'])).toContain(root);
    expect(manifestOf(files)).toMatchObject({
      lang: 'en',
      description: 'Play Thrifty, the budget game of {title} $&.',
      shortcuts: [{ name: 'Play now' }, { name: 'Leaderboard' }]
    });
  });

  test('gives its link preview a full address', async () => {
    const files = await siteFiles(FAIR, { drawn: { preview: LOGO } });
    const [, image] = /og:image" content="([^"]+)/.exec(text(files['index.html']));
    expect(files[image.replace('https://example.org/play/', '')]).toBeDefined();
  });

  test('holds nothing private, even when it is made from a backup', async () => {
    const backup = readFileSync('tests/stored/backup-v1.json', 'utf8');
    const { event } = readPack(backup);
    const settings = { ...event.settings, blockedWords: ['zzblocked'], laterSetting: 'zzlater' };
    const result = { closedAt: 1, closedOn: 'zzlaptop', winners: ['zzwinner'], drawn: null };
    const files = await siteFiles({ ...event, settings, result });
    const runs = JSON.parse(backup).runs.flatMap(({ id, replay, deviceId }) => [
      id,
      replay,
      deviceId
    ]);
    const secrets = [
      'zzblocked',
      'zzlater',
      'zzlaptop',
      'zzwinner',
      'bot@example.org',
      'You may write to me',
      ...runs.filter(Boolean)
    ];
    expect(backup).toContain('bot@example.org');
    const everything = Object.values(files).map(text).join('');
    // A run's id may be mostly zeros, and so is a constant of the encryption.
    const data = everything.replace(/0x[\da-f]{64}/g, '');
    expect(secrets.filter((secret) => data.includes(secret))).toEqual([]);
    expect(Object.keys(eventIn(files['index.html']))).toEqual(['id', 'settings', 'pictures']);
  });

  test.each([
    '</script><b>',
    '"><img src=x>',
    "' onload='x",
    '<!--<script>',
    '</title>&amp;',
    "$& $` $' $1",
    '<!-- /brand -->',
    '<div id="app">',
    'a\u2028\n\\";x//',
    'data-page-hash=""></template>'
  ])('keeps %j as text', async (hostile) => {
    const named = (words) =>
      withLogo(
        eventWith(
          { name: words, prize: prizeWith({ name: words }) },
          { title: words, tagline: words }
        )
      );
    const [files, plain] = await Promise.all([siteFiles(named(hostile)), siteFiles(named('Fair'))]);
    for (const path of pagesOf(files)) expect(tagsIn(files[path])).toEqual(tagsIn(plain[path]));
    const page = text(files['index.html']);
    const decoded = /og:title" content="([^"]*)" \/>/
      .exec(page)[1]
      .replace(
        /&(lt|gt|quot|#39|amp);/g,
        (_, name) => ({ lt: '<', gt: '>', quot: '"', '#39': "'", amp: '&' })[name]
      );
    expect(decoded).toBe(hostile);
    expect(eventIn(page).settings).toMatchObject({ name: hostile, brand: { title: hostile } });
    expect(manifestOf(files)).toMatchObject({ name: hostile, description: hostile });
    const withoutHashes = (site) => text(site['sw.js']).replace(/[0-9a-f]{32}/g, '');
    expect(withoutHashes(files)).toBe(withoutHashes(plain));
    expect(page).toContain(`data-page-hash="${listOf(files)['index.html']}"`);
  });

  test('that was itself published makes the same site as the app does', async () => {
    const first = await siteFiles(FAIR);
    const next = eventWith({ name: 'Spring Fair' });
    const hashes = (files) => Object.entries(files).map(([path, bytes]) => [path, sha256(bytes)]);
    const fromFirst = await siteFiles(next, { read: async (path) => first[path] });
    expect(hashes(fromFirst)).toEqual(hashes(await siteFiles(next)));
  });

  test.each(['app-files.json', 'oxanium-license.txt'])(
    'is not made if a sign-in page came as %s',
    async (wrong) => {
      const read = async (path) =>
        path === wrong ? Buffer.from('<h1>Sign in') : readFileSync(`build/${path}`);
      await expect(siteFiles(FAIR, { read })).rejects.toMatchObject({
        code: 'publish.appDamaged',
        data: { path: wrong }
      });
    }
  );
});

test('every store, channel and worker in the app has its copy’s own name', () => {
  const OPENS =
    /(?:new BroadcastChannel|new Dexie|openDB(?:<\w+>)?|locks\.request)\(\s*['`]|\b(?:local|session)Storage\.\w+\(/;
  const sources = readdirSync('src', { recursive: true }).filter((path) =>
    /(?<!\.test)\.(ts|svelte)$/.test(path)
  );
  const unnamed = sources.filter((path) => {
    const code = readFileSync(`src/${path}`, 'utf8');
    return OPENS.test(code) || /new \w*Worker\((?![^)]*name: storageSuffix)/.test(code);
  });
  // The first two give the names, and the other two's workers only calculate.
  expect(unnamed.sort()).toEqual([
    'lib/device/local.ts',
    'lib/device/storage-name.ts',
    'lib/quest/ui/money/read-in-worker.ts',
    'lib/thrifty/ui/coach/coaching.svelte.ts'
  ]);
});

describe('a pack', () => {
  const pack = writeEventPack(FAIR);

  test.each([
    ['cut short', pack.slice(0, 300), 'cut short'],
    ['newer', pack.replace('"version":2', '"version":99'), 'newer version'],
    ['with newer rules', pack.replace('"rulesVersion":1', '"rulesVersion":99'), 'newer version'],
    ['with a style for a colour', pack.replace('#0a74da', 'red;top:0'), 'colours.primary'],
    ['with a script for an address', pack.replace('https://', 'javascript://'), 'publicAddress'],
    [
      'with an SVG for a preview',
      writeEventPack(FAIR, undefined, { preview: 'data:image/svg+xml,' }),
      'drawn.preview'
    ],
    ['with no event', '{"format":"thrifty-backup","version":1,"runs":[]}', 'holds no event'],
    ['from something else', '{"name":"x"}', 'not a Thrifty backup or event pack']
  ])('that is %s is refused with the cause', (_, damaged, cause) => {
    expect(refusalOf(() => readPack(damaged))).toContain(cause);
  });

  test.each([LOGO.slice(0, -3), 'data:image/png;base64,AAAA'])(
    'whose logo is no picture is refused',
    async (logo) => {
      await expect(
        siteFiles({ ...FAIR, pictures: { revision: 1, byName: { logo } } })
      ).rejects.toMatchObject({
        code: 'file.damaged',
        data: { path: 'logo picture' }
      });
    }
  );
});

describe('thrifty export', () => {
  const folder = mkdtempSync(join(tmpdir(), 'thrifty-export-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const at = (...path) => join(folder, ...path);

  function exportTo(out, pack = writeEventPack(FAIR)) {
    writeFileSync(at('pack.json'), pack);
    const args = ['dist/cli.js', 'export', '--event', at('pack.json'), '--out', at(out)];
    return spawnSync('node', args, { encoding: 'utf8' });
  }

  test('writes the same site as the browser’s code, and replaces only its own files', async () => {
    const drawn = { preview: LOGO, icons: ICONS };
    expect(exportTo('new/site', writeEventPack(FAIR, undefined, drawn)).status).toBe(0);
    for (const [path, bytes] of Object.entries(await siteFiles(FAIR, { drawn })))
      expect(sha256(readFileSync(at('new/site', path))), path).toBe(sha256(bytes));

    writeFileSync(at('new/site/CNAME'), 'example.org');
    expect(exportTo('new/site', readFileSync('tests/stored/event-v1.json')).status).toBe(0);
    expect(readdirSync(at('new/site/brand')).join()).not.toContain('preview');
    expect(readFileSync(at('new/site/CNAME'), 'utf8')).toBe('example.org');
  });

  test('leaves a folder that is not an export as it was', () => {
    mkdirSync(at('mine'));
    writeFileSync(at('mine/index.html'), 'Mine');
    expect(exportTo('mine')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('not an earlier export')
    });
    expect(readdirSync(at('mine'))).toEqual(['index.html']);
    expect(exportTo('mine/index.html')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Check --out')
    });
    expect(readFileSync(at('mine/index.html'), 'utf8')).toBe('Mine');
  });

  test('deletes nothing outside the folder, whatever its list says', () => {
    mkdirSync(at('edited'));
    writeFileSync(at('precious.txt'), '');
    const list = { format: 'thrifty-export', version: 1, files: ['../precious.txt'] };
    writeFileSync(at('edited/thrifty-export.json'), JSON.stringify(list));
    expect(exportTo('edited').status).toBe(1);
    expect(existsSync(at('precious.txt'))).toBe(true);
  });

  test('writes nothing for a damaged pack', () => {
    const { status, stderr } = exportTo('none', writeEventPack(FAIR).slice(0, 200));
    expect([status, existsSync(at('none'))]).toEqual([1, false]);
    expect(stderr).toMatch(/pack\.json: .*cut short/);
  });
});
