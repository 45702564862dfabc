import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { writeFileList } from '../../config/file-list';

function noteFaults() {
  const note = (fault) =>
    sessionStorage.setItem('faults', `${sessionStorage.getItem('faults') ?? ''}${fault}\n`);
  addEventListener('error', ({ message }) => note(message));
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
  addEventListener('securitypolicyviolation', (event) => note(`CSP: ${event.violatedDirective}`));
}

/**
 * Copies the build, and has its entry script note page errors and CSP reports across reloads.
 * WebKit's driver neither reports them nor runs a script of ours before the page's own.
 */
export function buildThatNotesFaults(folder) {
  cpSync('build', folder, { recursive: true });
  const [, script] = /import\("(.+?)"\)/.exec(readFileSync('build/index.html', 'utf8'));
  const start = `${folder}/${script}`;
  writeFileSync(start, `(${noteFaults})();${readFileSync(start, 'utf8')}`);
  writeFileList(folder);
  return folder;
}

export const faultsIn = (driver) => driver.run(() => sessionStorage.getItem('faults') ?? '');
