// `getRandomValues` is there on plain HTTP too, where `randomUUID` is not.
const randomWords = (count: number): number[] => [
  ...crypto.getRandomValues(new Uint32Array(count))
];

export const newSeed = (): number => randomWords(1)[0];

/** 96 random bits as 24 hex digits. */
export function newId(): string {
  return randomWords(3)
    .map((word) => word.toString(16).padStart(8, '0'))
    .join('');
}
