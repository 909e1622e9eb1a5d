// The built-in castles, as world files. Saves carry their own copies, so the wording is safe to edit.
// Their routes, choices' numbers and odds are not: a seeded game must play the same in every release.
import type { CastleName } from "../entry.ts";
import { MARL } from "./marl.ts";
import { OMBRY } from "./ombry.ts";

const WORLDS: Record<CastleName, string> = { ombry: OMBRY, marl: MARL };

export function builtInWorld(name: CastleName = "ombry"): string {
  return WORLDS[name];
}
