// Ways to spoil a valid sample a little, so that most of it still gets deep into a parser.
import fc from 'fast-check';

// fast-check favours small numbers, which would leave the middle of a sample alone.
const place = fc.noBias(fc.nat());
const edits = (edit) => fc.array(edit, { minLength: 1, maxLength: 3 });
const oneOf = (samples) => fc.noBias(fc.constantFrom(...samples));

const AWKWARD_TEXT = [
  ...['', ' ', '\0', '\n', '\ud83d', '\u202e', 'e\u0301\u0301', '👩‍👩‍👧', '"', ',', '\\', '/', '-'],
  ...['%', '%00', '%ED%A0%BD', '#', '&', '=', '0', '-1', '1e999', '99999999999999999999'],
  ...['__proto__', 'constructor', 'toString', 'http://[', '2026-02-31', 'x'.repeat(2000)]
];
const AWKWARD_VALUES = [
  ...[null, true, false, 0, 1, -1, 0.5, 63, 2 ** 31, 2 ** 53, 1e308, -1e308, [], {}, [null], [[]]],
  { toString: 0, valueOf: 0 },
  { length: 2 ** 32 }
];
const awkwardText = fc.oneof(
  { arbitrary: oneOf(AWKWARD_TEXT), weight: 3 },
  { arbitrary: fc.string({ unit: 'binary', maxLength: 6 }), weight: 1 }
);

const splice = fc.record({
  at: place,
  how: oneOf(['insert', 'insert', 'replace', 'drop', 'repeat', 'cut']),
  span: fc.integer({ min: 1, max: 12 }),
  text: awkwardText
});

function spliced(whole, { at, how, span, text }) {
  const from = at % (whole.length + 1);
  const [before, part, after] = [[0, from], [from, from + span], [from + span]].map((range) =>
    whole.slice(...range)
  );
  const rest = { insert: text + part, replace: text, drop: '', repeat: part.repeat(span + 1) };
  return how === 'cut' ? before : before + rest[how] + after;
}

export const mutatedText = (samples) =>
  fc.tuple(oneOf(samples), edits(splice)).map(([text, all]) => all.reduce(spliced, text));

export const mutatedBytes = (samples) =>
  fc
    .tuple(
      oneOf(samples),
      edits(fc.tuple(fc.oneof(place, fc.nat(9)), fc.nat(255), fc.noBias(fc.nat(5))))
    )
    .map(([sample, all]) => {
      const bytes = [...sample];
      for (const [index, byte, how] of all) {
        const at = index % (bytes.length || 1);
        if (how === 0) bytes.splice(at, 0, byte);
        else if (how === 1) bytes.splice(at, byte % 2 ? 1 : Infinity);
        else bytes[at] = how === 2 ? byte : bytes[at] ^ (1 << (byte % 8));
      }
      return Uint8Array.from(bytes);
    });

const slotsIn = (holder) =>
  Object.entries(holder).flatMap(([key, value]) => [
    [holder, key],
    ...(value && typeof value === 'object' ? slotsIn(value) : [])
  ]);

const change = fc.record({
  at: place,
  other: place,
  how: oneOf(['value', 'value', 'text', 'nudge', 'nudge', 'borrow', 'drop', 'twin']),
  value: fc.oneof(oneOf(AWKWARD_VALUES), fc.jsonValue({ maxDepth: 1 })),
  splice
});

function changed(data, { at, other, how, value, splice }) {
  const root = { data: structuredClone(data) };
  const slots = slotsIn(root);
  const [[holder, key], [lender, lent]] = [at, other].map((index) => slots[index % slots.length]);
  const old = holder[key];
  if (how === 'drop' && Array.isArray(holder)) holder.splice(Number(key), 1);
  else if (how === 'drop') Reflect.deleteProperty(holder, key);
  else if (how === 'twin' && Array.isArray(holder)) holder.push(old);
  else if (how === 'twin')
    Object.defineProperty(holder, splice.text, { value: old, enumerable: true, writable: true });
  else if (how === 'borrow') holder[key] = structuredClone(lender[lent]);
  else if (how === 'text') holder[key] = splice.text;
  else if (how === 'nudge' && typeof old === 'string') holder[key] = spliced(old, splice);
  else if (how === 'nudge' && typeof old === 'number') holder[key] = old + splice.span - 6;
  else holder[key] = value;
  return root.data ?? null;
}

/** Data with a few values changed, dropped, doubled or moved. */
export const mutatedData = (samples) =>
  fc.tuple(oneOf(samples), edits(change)).map(([data, all]) => all.reduce(changed, data));

/** JSON text, which is mostly still well formed. */
export const mutatedJson = (samples) =>
  fc.oneof(
    { arbitrary: mutatedData(samples).map((data) => JSON.stringify(data)), weight: 7 },
    { arbitrary: mutatedText(samples.map((data) => JSON.stringify(data))), weight: 1 }
  );

/** A bundle with one entry spoilt, so that more cases get past the check of its outline. */
export const mutatedEntries = (bundle) =>
  fc.oneof(
    ...bundle.entries.map((entry, at) =>
      mutatedData([entry]).map((spoilt) => ({
        ...bundle,
        entries: bundle.entries.with(at, spoilt)
      }))
    )
  );

export const filled = (unit, size) => unit.repeat(Math.floor(size / unit.length));

/** JSON of about `size` characters that is costly to parse or to walk. */
export const COSTLY_JSON = {
  'nested lists': (size) => filled('[', size / 2) + filled(']', size / 2),
  'nested objects': (size) => `${'{"a":'.repeat(size / 6)}0${'}'.repeat(size / 6)}`,
  'lists that never close': (size) => filled('[', size),
  'empty objects': (size) => `[${filled('{},', size)}{}]`,
  zeros: (size) => `[${filled('0,', size)}0]`,
  'one long text': (size) => `"${filled('a', size)}"`,
  'one long key': (size) => `{"${filled('a', size)}":0}`
};

/** Each kind of costly JSON in place of each of a sample's `fields`. */
export const costlyFields = (sample, fields) =>
  Object.fromEntries(
    fields.flatMap((field) =>
      Object.entries(COSTLY_JSON).map(([kind, make]) => [
        `${kind} as ${field}`,
        (size) =>
          JSON.stringify(sample, (key, value) => (key === field ? '<here>' : value)).replace(
            '"<here>"',
            () => make(size)
          )
      ])
    )
  );

/** Long runs of each of `units` between `before` and `after`, on which a careless pattern is quadratic. */
export const longRuns = (before, units, after = '') =>
  Object.fromEntries(
    units.map((unit) => [
      `a run of ${JSON.stringify(unit)} after ${JSON.stringify(before.slice(0, 12))}`,
      (size) => before + filled(unit, size - before.length - after.length) + after
    ])
  );

/** The same extremes, each passed through `wrap`. */
export const wrapped = (extremes, wrap, label = '') =>
  Object.fromEntries(
    Object.entries(extremes).map(([name, make]) => [name + label, (size) => wrap(make(size))])
  );
