const MARK = 'thrifty-pair';

export const pairingText = (address: string, code: string): string => `${MARK} ${code} ${address}`;

/** A code that was typed, or the text of a scanned one, which also says where the hub is. */
export function readPairing(text: string): { code: string; address?: string } {
  const [mark, code, address] = text.trim().split(/\s+/);
  if (mark === MARK && address) return { code, address };
  if (!/^[a-z\d\s-]{8,20}$/i.test(text.trim()))
    throw new Error(
      'That is not a pairing code. They have eight characters, and come from the organiser’s Hub tab.'
    );
  return { code: text };
}
