import { createServer } from 'node:http';
import { siteHandler } from '$hub/site';
import { builtSite, listen, type Address } from './listen';

const USUAL_PORT = 4173;

export function serve(address: Address): Promise<void> {
  return listen(createServer(siteHandler(builtSite())), address, USUAL_PORT);
}
