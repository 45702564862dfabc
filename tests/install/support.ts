import { delimiter } from 'node:path';
import { expect } from '@playwright/test';

// `npm run` puts the checkout's tools on PATH, where they would hide one that the package lacks.
export const env = {
  ...process.env,
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  DATABASE_URL: '',
  THRIFTY_TOKEN: ''
};

export async function expectApp(url) {
  const page = await (await fetch(url)).text();
  expect(page).toContain('data-screen="title"');
  const [, script] = /import\("(.+?)"\)/.exec(page);
  for (const path of [script, 'sw.js', 'riskbag/'])
    expect((await fetch(url + path)).status, path).toBe(200);
}
