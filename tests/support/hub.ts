import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { io } from 'socket.io-client';

export const TOKEN = 'an-organiser-token-for-tests';
/** A PostgreSQL server on which the tests may make databases. Without it they use SQLite alone. */
export const POSTGRES = process.env.TEST_DATABASE_URL;

export const newFolder = () => mkdtempSync(join(tmpdir(), 'thrifty-hub-'));

export async function onPostgres(statement) {
  const client = new pg.Client(POSTGRES);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

export async function newDatabase() {
  const name = `thrifty_${randomBytes(6).toString('hex')}`;
  await onPostgres(`create database ${name}`);
  const url = Object.assign(new URL(POSTGRES), { pathname: name }).href;
  return { name, url, drop: () => onPostgres(`drop database ${name} with (force)`) };
}

export function clientOf(url) {
  const sockets = [];
  const refusals = [];
  function noted(answer) {
    if (answer.error) refusals.push(answer);
    return answer;
  }
  return {
    url,
    /** Every refusal that this client has been sent. */
    refusals,
    async call(method, path, body?, token?, headers = {}) {
      const response = await fetch(url + path, {
        method,
        body: typeof body === 'string' ? body : JSON.stringify(body),
        headers: { ...headers, ...(token && { authorization: `Bearer ${token}` }) }
      });
      return noted({
        status: response.status,
        headers: response.headers,
        ...(await response.json())
      });
    },
    /** `socket.room` is the latest room that it was told of. */
    async connect() {
      const socket = io(url, { transports: ['websocket'], forceNew: true, reconnection: false });
      const take = (room) => room?.version >= (socket.room?.version ?? 0) && (socket.room = room);
      socket.on('room', take);
      socket.ask = async (name, message) => {
        const answer = await socket.timeout(20_000).emitWithAck(name, message);
        take(answer.room);
        return noted(answer);
      };
      sockets.push(socket);
      await new Promise((resolve, reject) =>
        socket.on('connect', resolve).on('connect_error', reject)
      );
      return socket;
    },
    hangUp: () => sockets.splice(0).forEach((socket) => socket.close())
  };
}

/** Node's flags for a clock that starts at `time`. */
function clockFlags(time) {
  const shift = `const real = Date.now; Date.now = () => real() + ${time - Date.now()};`;
  return ['--import', `data:text/javascript,${encodeURIComponent(shift)}`];
}

/** Runs the built command on loopback. With `time`, its clock starts there. */
export async function spawnHub({
  data,
  port = 0,
  databaseUrl = '',
  token = TOKEN,
  flags = [],
  time = 0,
  cli = 'dist/cli.js'
}) {
  const command = [cli, 'hub', '--port', String(port), '--data', data, ...flags];
  const child = spawn(process.execPath, [...(time ? clockFlags(time) : []), ...command], {
    env: { ...process.env, DATABASE_URL: databaseUrl, THRIFTY_TOKEN: token }
  });
  const exited = once(child, 'close');
  let output = '';
  const url = await new Promise((resolve, reject) => {
    const read = (text) => {
      if (output.length < 100_000) output += text;
      const [, address] = /is at (\S+)/.exec(output) ?? [];
      if (address) resolve(address);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    exited.then(() => reject(new Error(output)));
  });
  const client = clientOf(url);
  return {
    ...client,
    pid: child.pid,
    port: new URL(url).port,
    output: () => output,
    closeOutput: () => child.stdout.destroy(),
    async stop(signal = 'SIGKILL') {
      child.kill(signal);
      const [code] = await exited;
      client.hangUp();
      return code;
    }
  };
}

export const secretOf = (name) => `the-secret-of-${name}-in-a-test`;

/** Seats one socket for each name, at `hubs` in turn, and starts their match. */
export async function startRoom(hubs, names, rulesVersion = 1) {
  const sockets = [];
  for (const [at, name] of names.entries()) {
    const socket = await hubs[at % hubs.length].connect();
    const code = sockets[0]?.room.code;
    await socket.ask('sit', { code, name, secret: secretOf(name), rulesVersion });
    sockets.push(socket);
  }
  for (const socket of sockets) await socket.ask('act', { type: 'ready', isReady: true });
  return sockets;
}

/** Makes this seat's move if it has one: it always draws, and never shops. */
export function moveRecklessly(socket) {
  const { view } = socket.room;
  const isDue =
    view &&
    (view.phase === 'market' ? view.waiting.includes(view.you) : view.waiting[0] === view.you);
  const move = { type: view?.phase === 'market' ? 'leaveMarket' : 'draw' };
  return isDue ? socket.ask('act', { type: 'move', move, cue: view.cue }) : null;
}
