/** What a program written against one OpenAPI document would miss in another. Each break is one line of text. */

const LOWER_LIMITS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const UPPER_LIMITS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];

/** The schemas of which a value must fit one, each with a single type. */
const variantsOf = (schema) =>
  (schema.anyOf ?? schema.oneOf)?.flatMap(variantsOf) ??
  [schema.type]
    .flat()
    .map((type) => ({ ...schema, type, enum: 'const' in schema ? [schema.const] : schema.enum }));

const holds = (wide, narrow) => !wide || wide === narrow || (wide === 'number' && narrow === 'integer');

const goneValues = (then, now) =>
  then.enum && now.enum ? then.enum.filter((value) => !now.enum.includes(value)) : [];

function narrowerLimits(then, now) {
  return [
    ...LOWER_LIMITS.filter((key) => now[key] > (then[key] ?? -Infinity)),
    ...UPPER_LIMITS.filter((key) => now[key] < (then[key] ?? Infinity)),
    ...['pattern', 'format'].filter((key) => now[key] && now[key] !== then[key]),
    ...(now.enum && !then.enum ? ['enum'] : []),
  ];
}

function partBreaks(then, now, at, compare) {
  return [
    ...(then.items && now.items ? compare(then.items, now.items, `${at}[]`) : []),
    ...Object.entries(then.properties ?? {}).flatMap(([name, schema]) =>
      now.properties?.[name]
        ? compare(schema, now.properties[name], `${at}.${name}`)
        : `${at}.${name} is gone`,
    ),
  ];
}

/** Whatever could be sent must still be taken, and mean the same. */
function inputBreaks(then, now, at) {
  return variantsOf(then).flatMap((was) => {
    const attempts = variantsOf(now)
      .filter(({ type }) => holds(type, was.type))
      .map((is) => [
        ...goneValues(was, is).map((value) => `${at} no longer takes ${value}`),
        ...narrowerLimits(was, is).map((key) => `${at} has a narrower ${key}`),
        ...(is.required ?? []).flatMap((name) =>
          was.required?.includes(name) ? [] : `${at}.${name} is now required`,
        ),
        ...('default' in was && JSON.stringify(was.default) !== JSON.stringify(is.default)
          ? [`${at} has another default`]
          : []),
        ...partBreaks(was, is, at, inputBreaks),
      ]);
    return attempts.sort((a, b) => a.length - b.length)[0] ?? `${at} no longer takes a ${was.type}`;
  });
}

/** Whatever was answered must still be, with the same type. */
function answerBreaks(then, now, at) {
  if (then.$ref) return then.$ref === now.$ref ? [] : [`${at} is no longer a ${then.$ref}`];
  return variantsOf(now).flatMap((is) => {
    const was = variantsOf(then).find(({ type }) => holds(type, is.type));
    if (!was) return `${at} may now be ${is.type}`;
    return [
      ...goneValues(was, is).map((value) => `${at} is never ${value}`),
      ...(was.required ?? []).flatMap((name) =>
        is.required?.includes(name) ? [] : `${at}.${name} may be missing`,
      ),
      ...partBreaks(was, is, at, answerBreaks),
    ];
  });
}

/** An operation's parameters, as the properties of one object. */
function parametersOf({ parameters = [] }) {
  return {
    type: 'object',
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  };
}

const contentBreaks = (then, now, at, compare) =>
  Object.entries(then?.content ?? {}).flatMap(([type, { schema }]) =>
    now?.content?.[type] ? compare(schema, now.content[type].schema, at) : `${at} is no longer ${type}`,
  );

function operationBreaks(then, now, at) {
  if (!now) return [`${at} is gone`];
  const needsBody =
    !then.requestBody && now.requestBody?.content['application/json']?.schema.required?.length;
  return [
    ...(now.security.length > then.security.length ? [`${at} is no longer public`] : []),
    ...(needsBody ? [`${at} now needs a body`] : []),
    ...inputBreaks(parametersOf(then), parametersOf(now), `${at} parameters`),
    ...contentBreaks(then.requestBody, now.requestBody, `${at} body`, inputBreaks),
    ...Object.entries(then.responses).flatMap(([status, response]) =>
      now.responses[status]
        ? contentBreaks(response, now.responses[status], `${at} answer`, answerBreaks)
        : `${at} no longer answers ${status}`,
    ),
  ];
}

export const openApiBreaks = (then, now): string[] => [
  ...Object.entries(then.paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, operation]) =>
      operationBreaks(operation, now.paths[path]?.[method], `${method.toUpperCase()} ${path}`),
    ),
  ),
  ...Object.entries(then.components.schemas).flatMap(([name, schema]) =>
    now.components.schemas[name]
      ? answerBreaks(schema, now.components.schemas[name], name)
      : `${name} is gone`,
  ),
];
