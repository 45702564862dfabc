import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { explain } from '../src/lib/core/errors/explain.ts';
import { damagedAt, readStoredFile, writeStoredFile } from '../src/lib/core/stored-file.ts';
import { parseEvent } from '../src/lib/event/schema.ts';

/** Only the event goes into the site, so that naming a backup by mistake publishes no run. */
function packAt(path: string): string {
  const text = new TextDecoder().decode(readFileSync(path));
  try {
    const data: { format: string; event?: unknown; lead?: unknown } = readStoredFile(text);
    const event = parseEvent(data.event);
    if (typeof event === 'string') throw damagedAt(event);
    return writeStoredFile('thrifty-event', { event: { ...event, result: null }, lead: data.lead });
  } catch (error) {
    throw new Error(`${path}: ${explain(error)}`, { cause: error });
  }
}

/** Builds the event pack that THRIFTY_EVENT names into the site, as `event.json`. */
export function eventPack(path = process.env.THRIFTY_EVENT): Plugin {
  const source = path && packAt(path);
  return {
    name: 'event-pack',
    config: () => ({ define: { 'import.meta.env.HAS_EVENT_PACK': Boolean(source) } }),
    generateBundle() {
      if (source && this.environment.name === 'client')
        this.emitFile({ type: 'asset', fileName: 'event.json', source });
    }
  };
}
