/** JSON with its keys in order, so that equal data gives equal text. */
export function canonical(data: unknown): string {
  return JSON.stringify(data, (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value
  );
}

/** `a` if `lead` is positive, `b` if negative. A tie goes by content, so that every device agrees. */
export function preferredCopy<T>(a: T, b: T, lead = 0): T {
  return lead > 0 || (lead === 0 && canonical(a) >= canonical(b)) ? a : b;
}
