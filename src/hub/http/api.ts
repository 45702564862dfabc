import type { HttpBindings } from '@hono/node-server';
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import * as v from 'valibot';
import { jsonExcess } from '$lib/core/json-bounds';
import { tidyName } from '$lib/core/names';
import {
  listDevices,
  newPairingCode,
  pairDevice,
  revokeDevice,
  newViewer,
  passIn,
  tokenHashOf,
  type Role
} from '$hub/access';
import type { HubContext } from '$hub/context';
import { readEventWithPictures } from '$hub/events';
import { Id, Name } from '$hub/fields';
import { exchange } from '$hub/record/exchange';
import { asRefusal, checked, Refusal, refuse } from '$hub/refusal';
import { editRun, Edits, eraseRun } from '$hub/runs/moderate';
import { BoardRequest, findRuns, readBoard, readReplay } from '$hub/runs/read';
import { readSubmission, storeSubmission } from '$hub/runs/submit';
import { RunWriter } from '$hub/runs/writer';

const API_VERSION = 1;
const MAX_BODY_KB = 128;
const MAX_BUNDLE_KB = 4096;

type Env = { Bindings: HttpBindings; Variables: { address: string; role: Role } };

const Pairing = v.object({
  code: v.pipe(v.string(), v.maxLength(40)),
  name: v.optional(v.pipe(v.string(), v.maxLength(40), v.transform(tidyName)), '')
});

const bodyUpTo = (kilobytes: number): MiddlewareHandler =>
  bodyLimit({
    maxSize: kilobytes * 1024,
    onError({ req }) {
      // Left unread, the body makes the server cut the connection, which a client may be using again.
      if (!req.raw.body?.locked) req.raw.body?.pipeTo(new WritableStream()).catch(() => undefined);
      refuse(413, 'hub.bodyTooLarge', { kilobytes });
    }
  });

const allowOnly =
  (...roles: Role[]): MiddlewareHandler<Env> =>
  ({ var: { role } }, next) => {
    if (roles.includes(role)) return next();
    const status = role === 'visitor' ? 401 : 403;
    refuse(status, roles.includes('device') ? 'hub.pairedOnly' : 'hub.organiserOnly');
  };

async function bodyOf({ req }: Context): Promise<unknown> {
  const text = await req.text().catch(() => '');
  const excess = jsonExcess(text);
  // No body is large enough for the third bound, on the number of values.
  if (excess) {
    const code = excess.code === 'json.tooDeep' ? 'hub.bodyTooDeep' : 'hub.listTooLong';
    throw new Refusal(400, { code, data: excess.data });
  }
  try {
    return JSON.parse(text);
  } catch {
    refuse(400, 'hub.notJson');
  }
}

const idOf = ({ req }: Context): string => checked(v.object({ id: Id }), req.param()).id;

export function createApi(hub: HubContext): Hono<Env> {
  const { store, limits, log, now } = hub;
  const writer = new RunWriter(hub);
  const organiserOnly = allowOnly('organiser');
  const withToken = allowOnly('organiser', 'device', 'viewer');
  const smallBody = bodyUpTo(MAX_BODY_KB);
  const app = new Hono<Env>();

  /** Each millisecond of checking counts as a request, so long replays cannot hog the process. */
  function metered<T>(address: string, work: () => T): T {
    const began = performance.now();
    try {
      return work();
    } finally {
      limits.requests.record(address, Math.max(0, Math.floor(performance.now() - began) - 1));
    }
  }

  app.onError((error, context) => {
    const { status, body, retrySeconds } = asRefusal(error, log);
    return context.json(body, status, retrySeconds ? { 'Retry-After': String(retrySeconds) } : {});
  });
  app.notFound(() => refuse(404, 'hub.noSuchRoute'));

  // Any origin may call, because a token is the only proof and no cookie is ever used.
  app.use(cors({ maxAge: 7200, exposeHeaders: ['Retry-After'] }));
  app.use('/api/*', async (context, next) => {
    const began = performance.now();
    const address = limits.addressOf(context.env.incoming);
    await limits.requests.consume(address);
    context.set('address', address);
    const { role, onlyEvent } = await passIn(hub, context.req.header('Authorization'));
    context.set('role', role);
    const isReading =
      context.req.method === 'GET' || context.req.path === `/api/events/${onlyEvent}/log`;
    if (role === 'viewer' && !isReading) refuse(403, 'hub.watchOnly');
    context.header('Cache-Control', 'no-store');
    await next();
    const { method, routePath } = context.req;
    const { status } = context.res;
    if (method !== 'GET' || status >= 400)
      log('request', {
        method,
        route: routePath,
        status,
        ms: Math.round(performance.now() - began)
      });
  });

  app.get('/healthz', async (context) => {
    await store.checkHealth();
    return context.json({ ok: true });
  });
  app.get('/api/hello', (context) =>
    context.json({ hub: 'thrifty', version: API_VERSION, role: context.var.role })
  );

  app.post('/api/runs', smallBody, async (context) => {
    const { role, address } = context.var;
    const body = await bodyOf(context);
    await limits.requests.check(address);
    const sender = tokenHashOf(context.req.header('Authorization'));
    const claimed = metered(address, () => readSubmission(body, role, sender, now()));
    const { saved, isNew, isNameRefused } = await writer.change((transaction) =>
      storeSubmission(transaction, claimed, role, now())
    );
    const { id, name, score, ruleset, venue, erased } = saved.run;
    return context.json(
      { id, ref: saved.ref, name, score, ruleset, venue, erased, isNameRefused },
      isNew ? 201 : 200
    );
  });
  app.get('/api/board', async (context) =>
    context.json(await readBoard(hub, checked(BoardRequest, context.req.query())))
  );
  app.get('/api/replays/:id', async (context) =>
    context.json({ replay: await readReplay(hub, idOf(context)) })
  );

  app.get('/api/runs', organiserOnly, async (context) => {
    const Wanted = v.object({ name: v.optional(Name, ''), search: v.optional(Name, '') });
    return context.json({ runs: await findRuns(hub, checked(Wanted, context.req.query())) });
  });
  app.patch('/api/runs/:id', organiserOnly, smallBody, async (context) => {
    const [id, edits] = [idOf(context), checked(Edits, await bodyOf(context))];
    return context.json(
      (await writer.change((transaction) => editRun(transaction, id, edits, now()))).run
    );
  });
  app.delete('/api/runs/:id', organiserOnly, async (context) => {
    const id = idOf(context);
    await writer.change((transaction) => eraseRun(transaction, id, now()));
    return context.json({ erased: true });
  });

  app.get('/api/events/:id', async (context) => {
    const id = idOf(context);
    const event = await store.use((db) => readEventWithPictures(db, id));
    if (!event) refuse(404, 'hub.noSuchEvent');
    return context.json({
      id,
      name: event.settings.name,
      brand: event.settings.brand,
      pictures: event.pictures.byName
    });
  });
  app.post('/api/events/:id/log', withToken, bodyUpTo(MAX_BUNDLE_KB), async (context) => {
    const { role, address } = context.var;
    const request = { eventId: idOf(context), role, body: await bodyOf(context) };
    await limits.requests.check(address);
    return context.json(
      await exchange(hub, writer, { ...request, metered: (work) => metered(address, work) })
    );
  });

  app.post('/api/events/:id/viewers', organiserOnly, async (context) =>
    context.json(await newViewer(hub, idOf(context)), 201)
  );
  app.post('/api/pairings', organiserOnly, async (context) =>
    context.json(await newPairingCode(hub), 201)
  );
  app.post('/api/devices', smallBody, async (context) => {
    const { code, name } = checked(Pairing, await bodyOf(context));
    // Counted first, so that guesses that are sent together cannot all pass.
    await limits.wrongPairingCodes.consume(context.var.address);
    const device = await pairDevice(hub, code, name);
    if (!device) refuse(403, 'hub.wrongPairingCode');
    limits.wrongPairingCodes.refund(context.var.address);
    return context.json(device, 201);
  });
  app.get('/api/devices', organiserOnly, async (context) =>
    context.json({ devices: await listDevices(hub) })
  );
  app.delete('/api/devices/:id', organiserOnly, async (context) => {
    await revokeDevice(hub, idOf(context));
    // Devices then call the hub, and the revoked one learns of it.
    hub.announce({ type: 'runs' });
    return context.json({ revoked: true });
  });
  return app;
}
