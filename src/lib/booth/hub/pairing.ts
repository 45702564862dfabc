import { fail } from '$lib/core/errors/error';

const MARK = 'thrifty-pair';

export const pairingText = (address: string, code: string): string => `${MARK} ${code} ${address}`;

/** A code that was typed, or the text of a scanned one, which also says where the hub is. */
export function readPairing(text: string): { code: string; address?: string } {
  const [mark, code, address] = text.trim().split(/\s+/);
  if (mark === MARK && address) return { code, address };
  if (!/^[a-z\d\s-]{8,20}$/i.test(text.trim())) fail('net.notAPairingCode');
  return { code: text };
}
