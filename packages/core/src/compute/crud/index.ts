export {
  crudWeight,
  DOUBLING_DAYS,
  type Doubling,
  finalWeight,
  type Growth,
  growthTable,
  parseDays,
  parseGrowth,
  parsePounds,
} from "./crud.ts";
export { groupedWeight, roughWeight, weightInBrief, weightInFull } from "./wording.ts";
