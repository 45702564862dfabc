import { codeOfUnnamed } from '$lib/thrifty/record/derive-devices';

/** The record calls a device without a name the same in every language. */
export function shownDevice(name: string): string {
  const code = codeOfUnnamed(name);
  return code ? `Device ${code}` : name;
}
