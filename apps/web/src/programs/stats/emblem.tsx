import type { VNode } from "preact";
import { LineDrawing } from "../../ui/icon.tsx";

export function Emblem(): VNode {
  return <LineDrawing path="M5 41h38M9 41V31h7.5M16.5 41V11H24v30M24 18h7.5v23M31.5 34H39v7" />;
}
