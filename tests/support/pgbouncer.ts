import { execFileSync, spawn } from 'node:child_process';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { folder } from './hub-fixtures';
import { freePort } from './free-port';

/** A loopback address that the hub treats as another computer's. */
export const ELSEWHERE = '127.0.0.2';

/** Makes a private authority, and a certificate from it that is valid only for `ELSEWHERE`. */
function makeCertificates(cwd) {
  const request = 'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256';
  for (const words of [
    '-subj /CN=Authority -keyout ca.key -out ca.crt',
    `-subj /CN=Server -keyout server.key -out server.crt -CA ca.crt -CAkey ca.key -addext subjectAltName=IP:${ELSEWHERE}`
  ])
    execFileSync('openssl', `${request} ${words}`.split(' '), { cwd, stdio: 'pipe' });
  chmodSync(join(cwd, 'server.key'), 0o644);
}

/** Puts a real PgBouncer in front of a database. With `tls`, it refuses plain text. */
export async function startPgBouncer(databaseUrl, { mode = 'session', tls = false } = {}) {
  const { hostname, port, username, password, pathname } = new URL(databaseUrl);
  const cwd = folder();
  const listenPort = await freePort();
  // PgBouncer refuses to run as root, so another user must be able to read its files.
  chmodSync(cwd, 0o755);
  if (tls) makeCertificates(cwd);
  const settings = [
    '[databases]',
    `* = host=${hostname} port=${port || 5432} user=${username} ${password && `password=${password}`}`,
    '[pgbouncer]',
    `listen_addr = 127.0.0.1,${ELSEWHERE}`,
    `listen_port = ${listenPort}`,
    'unix_socket_dir =',
    'auth_type = any',
    `pool_mode = ${mode}`,
    `client_tls_sslmode = ${tls ? 'require' : 'disable'}`,
    ...(tls ? ['client_tls_key_file = server.key', 'client_tls_cert_file = server.crt'] : [])
  ];
  writeFileSync(join(cwd, 'pgbouncer.ini'), settings.join('\n'));
  const asUser = process.getuid() === 0 ? ['-u', 'nobody'] : [];
  const child = spawn('/usr/sbin/pgbouncer', [...asUser, 'pgbouncer.ini'], { cwd });
  onTestFinished(() => void child.kill('SIGKILL'));

  let log = '';
  await new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => (log += text).includes('process up') && resolve());
    child.on('error', reject).on('close', () => reject(new Error(log)));
  });
  return {
    authority: join(cwd, 'ca.crt'),
    url: (query = '', host = '127.0.0.1') =>
      `postgres://${username}@${host}:${listenPort}${pathname}${query}`
  };
}
