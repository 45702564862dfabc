/** Apart from the other power-ups' art, which the first screen does not load. */
export const PADLOCK =
  'M-7-2v-3a7 7 0 0 1 14 0v3h3v14h-20V-2zM-3.5-2h7v-3a3.5 3.5 0 0 0-7 0zM-1.5 2h3v6h-3z';
