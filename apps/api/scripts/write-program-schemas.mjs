// Writes JSON Schemas for the built-in programs' views and events, from their types in core. The result is
// committed, so that the server runs from source with no build. With --check, this fails if it is out of date.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import ts from "typescript";

const CORE = fileURLToPath(import.meta.resolve("@parlor/core"));
const OUTPUT = new URL("../src/pages/program-schemas.json", import.meta.url);

const program = ts.createProgram([CORE], { strict: true, target: ts.ScriptTarget.ES2023, types: [] });
const checker = program.getTypeChecker();
const core = checker.getSymbolAtLocation(/** @type {ts.SourceFile} */ (program.getSourceFile(CORE)));
const types = new Map(
  checker
    .getExportsOfModule(/** @type {ts.Symbol} */ (core))
    .map((symbol) => [symbol.name, checker.getDeclaredTypeOfSymbol(checker.getAliasedSymbol(symbol))]),
);

/** @type {(literal: unknown) => string} */
const typeOf = (literal) => (typeof literal === "string" ? "string" : "integer");

/**
 * TypeScript orders a union's members by where it first met each, which an unrelated edit can change.
 * @type {(members: unknown[]) => unknown[]}
 */
const sorted = (members) => members.toSorted((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));

/** @type {(type: ts.Type) => object} */
function schemaOf(type) {
  if (type.flags & ts.TypeFlags.Boolean) return { type: "boolean" };
  if (type.flags & ts.TypeFlags.String) return { type: "string" };
  // A fraction is always sent as a decimal string.
  if (type.flags & ts.TypeFlags.Number) return { type: "integer" };
  if (type.flags & ts.TypeFlags.Null) return { type: "null" };
  if (type.isLiteral()) return { type: typeOf(type.value), const: type.value };
  if (type.isUnion()) {
    const present = checker.getNonNullableType(type);
    const isNullable = type.types.some(({ flags }) => flags & ts.TypeFlags.Null);
    if (present !== type)
      return isNullable ? { anyOf: [schemaOf(present), { type: "null" }] } : schemaOf(present);
    const values = type.types.flatMap((member) => (member.isLiteral() ? [member.value] : []));
    if (values.length === type.types.length) return { type: typeOf(values[0]), enum: sorted(values) };
    return { oneOf: sorted(type.types.map(schemaOf)) };
  }
  if (checker.isArrayLikeType(type)) {
    const items = checker.getTypeArguments(/** @type {ts.TypeReference} */ (type)).map(schemaOf);
    if (!checker.isTupleType(type)) return { type: "array", items: items[0] };
    return { type: "array", prefixItems: items, minItems: items.length, maxItems: items.length };
  }

  const fields = type.getProperties();
  const described = fields.map((field) => {
    const description = ts.displayPartsToString(field.getDocumentationComment(checker)) || undefined;
    return [field.name, { ...schemaOf(checker.getTypeOfSymbol(field)), description }];
  });
  const required = fields.filter(({ flags }) => !(flags & ts.SymbolFlags.Optional)).map(({ name }) => name);
  return { type: "object", properties: Object.fromEntries(described), required };
}

const lines = [...types]
  .filter(([name]) => /\w(View|Narration)$/.test(name))
  .map(([name, type]) => `  "${name}": ${JSON.stringify(schemaOf(type))}`);
const text = `{\n${lines.join(",\n")}\n}\n`;

if (!process.argv.includes("--check")) writeFileSync(OUTPUT, text);
else if (readFileSync(OUTPUT, "utf8") !== text) throw new Error("Run `pnpm --filter @parlor/api schemas`.");
