import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';

export interface Address {
  port?: number;
  host: string;
}

export function builtSite(): string {
  const folder = fileURLToPath(new URL('../build', import.meta.url));
  if (!existsSync(folder)) throw new Error('The app is not built yet. Run "npm run build".');
  return folder;
}

function hostsToShow({ address }: AddressInfo): string[] {
  if (address !== '0.0.0.0' && address !== '::') {
    return [address.includes(':') ? `[${address}]` : address];
  }
  const cards = Object.values(networkInterfaces()).flatMap((entries) => entries ?? []);
  return cards.filter((card) => card.family === 'IPv4').map((card) => card.address);
}

/** Starts listening, and prints where. With no port asked for, it takes `usualPort` or else a free one. */
export async function listen(
  server: Server,
  { port, host }: Address,
  usualPort: number
): Promise<void> {
  const listenOn = (on: number): Promise<unknown> => once(server.listen(on, host), 'listening');
  await listenOn(port ?? usualPort).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EADDRINUSE') throw new Error(`Cannot listen on ${host}: ${error.message}`);
    if (port !== undefined) throw new Error(`Port ${port} is in use. Choose another with --port.`);
    console.error(`Port ${usualPort} is in use. Scores saved there will not show on another port.`);
    return listenOn(0);
  });

  const address = server.address() as AddressInfo;
  const hosts = hostsToShow(address);
  for (const shown of hosts) console.log(`Thrifty is at http://${shown}:${address.port}/`);
  if (hosts.some((shown) => shown !== '127.0.0.1' && shown !== '[::1]')) {
    console.log('Other devices can play over plain HTTP, but installing needs HTTPS.');
  }
}
