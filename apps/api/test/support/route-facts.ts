/**
 * An OpenAPI document as a flat list of what a client can rely on, without any wording. `demands` lists
 * what a client must send.
 */
export function routeFacts({ paths, components }) {
  const facts = new Set();
  const demands = new Set();

  function walk(place, schema, isSent) {
    if (!schema) return;
    if (schema.$ref) return walk(place, components.schemas[schema.$ref.split("/").at(-1)], isSent);

    for (const type of [schema.type ?? []].flat()) facts.add(`${place} ${type}`);
    for (const value of schema.enum ?? []) facts.add(`${place} = ${value}`);
    for (const variant of [schema.anyOf, schema.oneOf, schema.allOf].flat()) walk(place, variant, isSent);
    walk(`${place}[]`, schema.items, isSent);
    for (const [name, field] of Object.entries(schema.properties ?? {})) {
      facts.add(`${place}.${name}`);
      if (schema.required?.includes(name)) (isSent ? demands : facts).add(`${place}.${name} always`);
      walk(`${place}.${name}`, field, isSent);
    }
  }

  for (const [path, operations] of Object.entries(paths)) {
    for (const [method, { security, parameters = [], requestBody, responses }] of Object.entries(
      operations,
    )) {
      const route = `${method.toUpperCase()} ${path}`;
      if (security) demands.add(`${route} token`);
      for (const { in: where, name, required } of parameters) {
        facts.add(`${route} ${where} ${name}`);
        if (required) demands.add(`${route} ${where} ${name}`);
      }
      walk(`${route} body`, requestBody?.content["application/json"].schema, true);

      for (const [status, { content = {} }] of Object.entries(responses)) {
        facts.add(`${route} ${status} ${Object.keys(content)}`.trim());
        if (status < 400) walk(`${route} ${status} `, content["application/json"]?.schema, false);
      }
    }
  }
  walk("Problem", components.schemas.Problem, false);
  return { facts: [...facts], demands: [...demands] };
}
