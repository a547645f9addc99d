import fc from 'fast-check';

const TEXTS = [
  ...[
    '',
    ' ',
    'a\0b',
    '\ud800',
    '\u202e\uffff',
    '🎺'.repeat(90),
    'x'.repeat(20_000),
    "'; --",
    '%_\\',
    '"*',
    '<b>&',
  ],
  ...['a\r\nb: c', '=1+1', '../..', '{{x}} $t(y)', '__proto__', 'constructor', 'null', 'true'],
  ...['-1', '0', '1.5', '1e400', '2147483648', '9'.repeat(30), 'NaN'],
  ...['2026-02-30', '0000-01-01', '1900-01-01', '2199-12-31', '9999-12-31', '2026-13', '24:00'],
];
const NUMBERS = [0, -1, 0.1, 1e-9, 2 ** 31, -(2 ** 31) - 1, 9_999_999_999, 2 ** 53, 1e21, 1e308, -1e308];

export const oddText = fc.constantFrom(...TEXTS);

const oddValue = fc.oneof(
  oddText,
  fc.constantFrom(...NUMBERS),
  fc.constantFrom(
    null,
    true,
    [],
    {},
    [null],
    [[[]]],
    [{}],
    { length: 9 },
    { toString: 1 },
    Array(300).fill({}),
  ),
  fc.jsonValue({ maxDepth: 3 }),
);

/** What the schema allows, from the middle of its range to its very edges. */
function allowedBy(schema) {
  if (schema.anyOf) return fc.oneof(...schema.anyOf.filter(({ type }) => type !== 'null').map(allowedBy));
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.format === 'date')
    return fc.constantFrom('2026-10-07', '2026-10-20', '1900-01-01', '2199-12-31');
  const type = [schema.type].flat()[0];
  if (type === 'object') {
    const properties = Object.entries(schema.properties ?? {}).map(([name, inner]) => [
      name,
      allowedBy(inner),
    ]);
    return fc.record(Object.fromEntries(properties));
  }
  if (type === 'array') return fc.array(allowedBy(schema.items ?? {}), { maxLength: 2 });
  if (type === 'boolean') return fc.boolean();
  if (type === 'integer' || type === 'number')
    return fc.constantFrom(1, 2, 21, schema.minimum ?? 0, schema.maximum ?? 1e9);
  return fc.constantFrom('Proba', 'a@example.org', 'W'.repeat(Math.min(schema.maxLength ?? 50, 2_000)));
}

/** JSON text: mostly a sound body with one part changed, which gets furthest into the code. */
export function bodiesFor(schema = {}, record) {
  const properties = schema.properties ?? {};
  const names = Object.keys(properties);
  const real = Object.fromEntries(Object.entries(record).filter(([name]) => names.includes(name)));
  const allowed = allowedBy({ type: 'object', properties });
  const change = fc.constantFrom(...names, 'version').chain((name) => {
    const inRows = (value) => ({ [name]: real[name].map((row) => ({ ...row, ...value })) });
    const rowChange =
      real[name]?.[0]?.constructor === Object &&
      fc.dictionary(fc.constantFrom(...Object.keys(real[name][0])), oddValue, { maxKeys: 1 });
    const value = fc.oneof(oddValue, allowedBy(properties[name] ?? {})).map((each) => ({ [name]: each }));
    return rowChange ? fc.oneof(value, rowChange.map(inRows)) : value;
  });
  const changed = (base) => fc.tuple(base, change).map(([values, part]) => ({ ...values, ...part }));
  return fc
    .oneof({ arbitrary: changed(fc.constant(real)), weight: 4 }, changed(allowed), allowed, oddValue)
    .map((body) => JSON.stringify(body));
}

/** The documented parameters, and filters and sorts on the fields of a record. */
export function queriesFor(parameters, fieldNames: string[]) {
  const documented = parameters.filter((parameter) => parameter.in === 'query');
  const field = fc.constantFrom(...fieldNames, '__proto__', 'a.b.c');
  const operator = fc.constantFrom('', '_ne', '_gte', '_like', '_null', '[]');
  const pairOf = ({ name, schema }) => fc.tuple(fc.constant(name), fc.oneof(oddText, allowedBy(schema)));
  const pair = fc.oneof(
    ...documented.map(pairOf),
    fc.tuple(
      fc.tuple(field, operator).map((parts) => parts.join('')),
      oddText,
    ),
    fc.tuple(fc.constant('_sort'), field),
  );
  return fc
    .tuple(
      fc.tuple(...documented.filter(({ required }) => required).map(pairOf)),
      fc.array(pair, { maxLength: 2 }),
    )
    .map((pairs) => String(new URLSearchParams(pairs.flat())));
}

const JSON_TYPE = 'application/json';
const PART = '--b\r\nContent-Disposition: form-data; name="file"; filename="a.csv"\r\n\r\n';

/** Content type and body. */
export const RAW_BODIES = [
  [JSON_TYPE, '{"name":'],
  [JSON_TYPE, `{"lines":${'['.repeat(20_000)}${']'.repeat(20_000)}}`],
  [JSON_TYPE, `"${'x'.repeat(1_100_000)}"`],
  [JSON_TYPE, '{"__proto__":{"role":"admin"},"a":1e999}'],
  ['text/plain', 'a\0b'],
  ['multipart/form-data', 'no boundary'],
  ['multipart/form-data; boundary=b', `${PART}cut short`],
  ['multipart/form-data; boundary=b', `${PART}a\0,"\r\n--b--\r\n`],
];
