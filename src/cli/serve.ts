import { createServer } from 'node:http';
import { siteHandler } from '$hub/site';
import { builtSiteFolder, listen, type ListenOptions } from './listen';

const DEFAULT_PORT = 4173;

export function serve(options: ListenOptions): Promise<void> {
  return listen(createServer(siteHandler(builtSiteFolder())), options, DEFAULT_PORT);
}
