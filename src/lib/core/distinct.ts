/** A check that no two items share `key`. A keyed list on screen fails on a repeat. */
export const distinctBy =
  <Key extends string>(key: Key) =>
  <Item extends Record<Key, unknown>>(items: Item[]): boolean =>
    new Set(items.map((item) => item[key])).size === items.length;
