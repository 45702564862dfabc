import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { fail } from '$lib/core/errors/error';

export interface ListenOptions {
  port?: number;
  host: string;
}

export function builtSiteFolder(): string {
  const folder = fileURLToPath(new URL('../build', import.meta.url));
  if (!existsSync(folder)) fail('command.notBuilt');
  return folder;
}

function hostsToShow({ address }: AddressInfo): string[] {
  if (address !== '0.0.0.0' && address !== '::') {
    return [address.includes(':') ? `[${address}]` : address];
  }
  const adapters = Object.values(networkInterfaces()).flatMap((entries) => entries ?? []);
  return adapters.filter((adapter) => adapter.family === 'IPv4').map((adapter) => adapter.address);
}

/** Starts listening, and prints where. Without a `port`, it tries `defaultPort` and then any free one. */
export async function listen(
  server: Server,
  { port, host }: ListenOptions,
  defaultPort: number
): Promise<void> {
  const listenOn = (on: number): Promise<unknown> => once(server.listen(on, host), 'listening');
  await listenOn(port ?? defaultPort).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EADDRINUSE') fail('command.cannotListen', { host, detail: error.message });
    if (port !== undefined) fail('command.portInUse', { port });
    console.error(
      `Port ${defaultPort} is in use, so a free port is used instead. A browser keeps separate scores for each port.`
    );
    return listenOn(0);
  });

  const address = server.address() as AddressInfo;
  const hosts = hostsToShow(address);
  for (const shown of hosts) console.log(`Thrifty is at http://${shown}:${address.port}/`);
  if (hosts.some((shown) => shown !== '127.0.0.1' && shown !== '[::1]')) {
    console.log(
      'Other devices can play at this address. They need HTTPS to install the app or play offline.'
    );
  }
}
