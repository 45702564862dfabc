import * as v from 'valibot';
import { distinctBy } from '$lib/core/distinct';
import { checkedAnswer } from '$lib/net/checked-answer';
import { hub, type Role } from '$lib/net/hub.svelte';

// What the admin asks of a hub, with each answer checked.

const MAX_LISTED = 10_000;
const Text = v.pipe(v.string(), v.maxLength(1000));
const Identifier = v.pipe(v.string(), v.regex(/^[\w-]{1,128}$/));
const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(Date.UTC(5000, 0)));

const Hello = v.object({ role: v.picklist(['visitor', 'viewer', 'device', 'organiser']) });
const Paired = v.object({ token: Identifier });
const PairingCode = v.object({ code: Identifier, expiresAt: Time });
const Device = v.object({ id: Identifier, name: Text, pairedAt: Time });
const ListedRun = v.object({
  ref: Identifier,
  name: Text,
  score: v.number(),
  ruleset: Text,
  venue: Identifier,
  endedAt: Time,
  hidden: v.boolean()
});
const Devices = v.object({
  devices: v.pipe(v.array(Device), v.maxLength(MAX_LISTED), v.check(distinctBy('id')))
});
const Runs = v.object({
  runs: v.pipe(v.array(ListedRun), v.maxLength(MAX_LISTED), v.check(distinctBy('ref')))
});

export type PairingCode = v.InferOutput<typeof PairingCode>;
export type Device = v.InferOutput<typeof Device>;
export type ListedRun = v.InferOutput<typeof ListedRun>;

export const roleOf = async (address: string, token: string): Promise<Role> =>
  checkedAnswer(Hello, await hub.call('hello', { address, token })).role;

/** Resolves to the device's token. */
export const pairDevice = async (address: string, code: string, name: string): Promise<string> =>
  checkedAnswer(Paired, await hub.call('devices', { address, token: '', body: { code, name } }))
    .token;

export const newPairingCode = async (): Promise<PairingCode> =>
  checkedAnswer(PairingCode, await hub.call('pairings', { method: 'POST' }));

/** Resolves to a token that can only watch the event. */
export const newViewer = async (eventId: string): Promise<string> =>
  checkedAnswer(Paired, await hub.call(`events/${eventId}/viewers`, { method: 'POST' })).token;

export const listDevices = async (): Promise<Device[]> =>
  checkedAnswer(Devices, await hub.call('devices')).devices;

export const listRuns = async (search: string): Promise<ListedRun[]> =>
  checkedAnswer(Runs, await hub.call(`runs?${new URLSearchParams({ search })}`)).runs;
