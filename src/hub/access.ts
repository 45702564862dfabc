import { createHash, randomBytes, randomInt } from 'node:crypto';
import { bareCode } from '$lib/core/digits';
import { spokenCode } from '$lib/core/short-code';
import type { HubContext } from './context';
import { refuse } from './refusal';

const PAIRING_MINUTES = 10;
export const MIN_TOKEN_LENGTH = 16;

export type Role = 'organiser' | 'device' | 'viewer' | 'visitor';

/** What a token allows. */
export interface Pass {
  role: Role;
  /** The one event that a viewer may watch. */
  onlyEvent?: string;
}

export interface Device {
  id: string;
  name: string;
  pairedAt: number;
}

export const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex');
const newToken = (): string => randomBytes(24).toString('base64url');
export const newCode = (length: number): string =>
  spokenCode(length, (letters) => randomInt(letters));

/** Sets the organiser's token if there is none or `isForced`. Resolves to it if it was set. */
export async function ensureOrganiserToken(
  { store, now }: HubContext,
  isForced: boolean,
  token = newToken()
): Promise<string | null> {
  const row = {
    id: 'organiser',
    kind: 'organiser' as const,
    hash: hashOf(token),
    name: '',
    made_at: now()
  };
  const written = await store.use((db) =>
    db
      .insertInto('secrets')
      .values(row)
      .onConflict((conflict) =>
        isForced ? conflict.column('id').doUpdateSet(row) : conflict.doNothing()
      )
      .returning('id')
      .execute()
  );
  return written.length > 0 ? token : null;
}

export const tokenHashOf = (authorization: string | undefined): string =>
  authorization === undefined ? '' : hashOf(authorization.replace(/^Bearer\s+/i, '').trim());

/** Undefined for a token that the hub does not know. */
export async function passOf({ store }: HubContext, hash: string): Promise<Pass | undefined> {
  const found = await store.use((db) =>
    db.selectFrom('secrets').select(['kind', 'name']).where('hash', '=', hash).executeTakeFirst()
  );
  if (!found || found.kind === 'pairing') return undefined;
  return found.kind === 'viewer' ? { role: 'viewer', onlyEvent: found.name } : { role: found.kind };
}

export async function passIn(hub: HubContext, authorization: string | undefined): Promise<Pass> {
  if (authorization === undefined) return { role: 'visitor' };
  return (await passOf(hub, tokenHashOf(authorization))) ?? refuse(401, 'hub.unknownToken');
}

/** Makes a token that can read one event and change nothing. */
export async function newViewer(
  { store, now }: HubContext,
  eventId: string
): Promise<{ id: string; token: string }> {
  const [id, token] = [randomBytes(8).toString('hex'), newToken()];
  await store.use((db) =>
    db
      .insertInto('secrets')
      .values({ id, hash: hashOf(token), kind: 'viewer', name: eventId, made_at: now() })
      .execute()
  );
  return { id, token };
}

export async function newPairingCode({
  store,
  now
}: HubContext): Promise<{ code: string; expiresAt: number }> {
  const code = newCode(8);
  const hash = hashOf(code);
  await store.use(async (db) => {
    await db
      .deleteFrom('secrets')
      .where('kind', '=', 'pairing')
      .where('made_at', '<', now() - PAIRING_MINUTES * 60_000)
      .execute();
    await db
      .insertInto('secrets')
      .values({ id: hash, hash, kind: 'pairing', name: '', made_at: now() })
      .execute();
  });
  return {
    code: `${code.slice(0, 4)}-${code.slice(4)}`,
    expiresAt: now() + PAIRING_MINUTES * 60_000
  };
}

/** Swaps a code for a token in one update, so that a code pairs only one device. Null for a bad code. */
export async function pairDevice(
  { store, now }: HubContext,
  code: string,
  name: string
): Promise<{ id: string; token: string } | null> {
  const [id, token] = [randomBytes(8).toString('hex'), newToken()];
  const paired = await store.use((db) =>
    db
      .updateTable('secrets')
      .set({ id, hash: hashOf(token), kind: 'device', name, made_at: now() })
      .where('hash', '=', hashOf(bareCode(code)))
      .where('kind', '=', 'pairing')
      .where('made_at', '>=', now() - PAIRING_MINUTES * 60_000)
      .returning('id')
      .execute()
  );
  return paired.length > 0 ? { id, token } : null;
}

export async function listDevices({ store }: HubContext): Promise<Device[]> {
  const rows = await store.use((db) =>
    db
      .selectFrom('secrets')
      .select(['id', 'kind', 'name', 'made_at as pairedAt'])
      .where('kind', 'in', ['device', 'viewer'])
      .orderBy('made_at')
      .execute()
  );
  return rows.map(({ kind, ...row }) => (kind === 'viewer' ? { ...row, name: 'Watch link' } : row));
}

export async function revokeDevice({ store }: HubContext, id: string): Promise<void> {
  const deleted = await store.use((db) =>
    db
      .deleteFrom('secrets')
      .where('kind', 'in', ['device', 'viewer'])
      .where('id', '=', id)
      .returning('id')
      .execute()
  );
  if (deleted.length === 0) refuse(404, 'hub.noSuchDevice');
}
