import { plainDigits } from '$lib/core/digits';
import { fail } from '$lib/core/errors/error';

const QR_PREFIX = 'thrifty-pair';

export const pairingQrText = (address: string, code: string): string =>
  `${QR_PREFIX} ${code} ${address}`;

/** A code that was typed, or the text of a scanned one, which also says where the hub is. */
export function readPairing(text: string): { code: string; address?: string } {
  const [prefix, code, address] = text.trim().split(/\s+/);
  if (prefix === QR_PREFIX && address) return { code, address };
  if (!/^[a-z\d\s-]{8,20}$/i.test(plainDigits(text).trim())) fail('net.notAPairingCode');
  return { code: text };
}
