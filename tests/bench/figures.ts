export const quantile = (values, share) =>
  [...values].sort((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];

/** Prints one measured figure. Timings are reported against their target, and never fail. */
export function report(name, value, unit, target?) {
  const verdict =
    target === undefined ? '' : `  (${value <= target ? 'within' : 'OVER'} ${target})`;
  console.log(
    `${name.padEnd(62)} ${value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0).padStart(7)} ${unit}${verdict}`
  );
}
