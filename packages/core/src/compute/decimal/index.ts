export {
  add,
  approximate,
  compare,
  type Decimal,
  formatDecimal,
  isDecimal,
  magnitude,
  multiply,
  type Numeric,
  parseDecimal,
  subtract,
  toDecimal,
  unitsAt,
} from "./decimal.ts";
export { readable, rounded, shortened } from "./readable.ts";
export { quotient, rootOfQuotient } from "./rounding.ts";
